import type { Frame, ObjectiveView } from '../../sim/frame/frame.ts';
import { describeObjective, shortList, standingOf } from '../objectives.ts';

/** A level's script can win with some objectives open, and a loss needs no list of all that was left to do. */
function isWorthTelling(view: ObjectiveView, frame: Frame): boolean {
  const standing = standingOf(view, frame);
  if (view.objective.optional) return standing !== 'open' || view.objective.type !== 'protect';
  return standing === (frame.outcome === 'won' ? 'met' : 'failed');
}

/** What was achieved or failed, and which optional objectives were done or missed. One still hidden stays so. */
export function ObjectiveResults({ frame }: { frame: Frame }) {
  const { listed, more } = shortList(
    frame.objectives().filter((view) => isWorthTelling(view, frame)),
    frame,
  );
  return (
    <ul class="objective-results" aria-label="Objectives">
      {listed.map((view) => {
        const isDone = standingOf(view, frame) === 'met';
        return (
          <li key={view.index} class={isDone ? 'done' : 'missed'}>
            <b class="tick">{isDone ? '✓' : '✗'}</b> {describeObjective(view.objective, frame)}
            {view.objective.optional && <small> (optional, {isDone ? 'done' : 'missed'})</small>}
          </li>
        );
      })}
      {more && <li>{more}</li>}
    </ul>
  );
}
