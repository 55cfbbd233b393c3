import type { Frame, ObjectiveView } from '../../sim/frame/frame.ts';
import { classes, clock, minutesAndSeconds } from '../format.ts';
import { deadlineOf, describeObjective, mostPressing, shortList, standingOf } from '../objectives.ts';
import { Countdown } from './Countdown.tsx';

function remainder({ objective, left, ticksLeft }: ObjectiveView): string {
  if (objective.type === 'protect') return ticksLeft === null ? '' : `${clock(ticksLeft)} left`;
  if (objective.type === 'exit' || ('ids' in objective && objective.ids?.length === 1)) return '';
  if (objective.type === 'variable' && (objective.atLeast ?? 1) === 1) return '';
  return `${objective.type === 'survive' ? minutesAndSeconds(Math.ceil(left)) : left} left`;
}

export function Objectives({ id, frame, views }: { id: string; frame: Frame; views: readonly ObjectiveView[] }) {
  const { listed, more } = shortList(views, frame);
  const pressing = mostPressing(listed, frame);
  return (
    <ul id={id} class="objectives panel" aria-label="Objectives">
      {listed.map((view) => {
        const [standing, deadline] = [standingOf(view, frame), deadlineOf(view)];
        const { optional } = view.objective;
        return (
          <li key={view.index} class={classes(standing, optional && 'optional', view === pressing && 'pressing')}>
            {describeObjective(view.objective, frame)} {optional && <small>(optional)</small>}{' '}
            {standing === 'open' && <b>{remainder(view)}</b>}
            {standing === 'failed' && <b>failed</b>} {deadline !== null && <Countdown ticksLeft={deadline} />}
          </li>
        );
      })}
      {more && <li class="hint">{more}</li>}
    </ul>
  );
}
