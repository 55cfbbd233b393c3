import type { Objective } from '../../level/schema.ts';
import type { Frame, ObjectiveView } from '../../sim/frame/frame.ts';
import { classes, minutesAndSeconds } from '../format.ts';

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

export function Objectives({ frame }: { frame: Frame }) {
  return (
    <ul id="objectives" class="panel" aria-label="Objectives">
      {frame.objectives().map((view, index) => (
        <li key={index} class={classes(view.met && 'met')}>
          {describeObjective(view.objective)} <b>{remainder(view)}</b>
        </li>
      ))}
    </ul>
  );
}
