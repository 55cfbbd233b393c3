import type { Objective } from '../../level/schema.ts';
import type { Frame, ObjectiveView } from '../../sim/frame/frame.ts';
import { classes, grouped, minutesAndSeconds } from '../format.ts';

/** More than this would run off the screen. */
const MAX_LISTED = 8;

export function describeObjective(objective: Objective): string {
  if (objective.text?.trim()) return objective.text;
  switch (objective.type) {
    case 'eliminate':
      if (!objective.ids) return 'Down every enemy';
      return objective.ids.length === 1 ? 'Down the target' : 'Down the targets';
    case 'collect':
      return 'Collect the marked supplies';
    case 'survive':
      return 'Survive';
    case 'exit':
      return 'Reach the exit';
  }
}

function remainder({ objective, met, left }: ObjectiveView): string {
  if (met || objective.type === 'exit' || ('ids' in objective && objective.ids?.length === 1)) return '';
  return `${objective.type === 'survive' ? minutesAndSeconds(Math.ceil(left)) : left} left`;
}

/** All of them, or of too many the first that are still open, with a count of the rest. */
export function listedObjectives(frame: Frame): { listed: ObjectiveView[]; more: string | undefined } {
  const all = frame.objectives();
  if (all.length <= MAX_LISTED) return { listed: all, more: undefined };
  const listed = all.toSorted((a, b) => Number(a.met) - Number(b.met)).slice(0, MAX_LISTED - 1);
  return { listed, more: `and ${grouped(all.length - listed.length)} more` };
}

export function Objectives({ frame }: { frame: Frame }) {
  const { listed, more } = listedObjectives(frame);
  return (
    <ul id="objectives" class="panel" aria-label="Objectives">
      {listed.map((view, index) => (
        <li key={index} class={classes(view.met && 'met')}>
          {describeObjective(view.objective)} <b>{remainder(view)}</b>
        </li>
      ))}
      {more && <li class="hint">{more}</li>}
    </ul>
  );
}
