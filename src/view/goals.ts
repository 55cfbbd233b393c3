// What the objectives still ask for. These look through the whole level, so they are not for every frame.
import type { Objective } from '../level/schema.ts';
import type { Frame, Placed, Rect, ThingView, UnitView } from '../sim/frame/frame.ts';

/** With this few enemies left to down, the way to them is shown. */
const STRAGGLERS = 3;

export const wholeLevel = ({ tiles }: Frame): Rect => ({ left: -1, top: -1, right: tiles.width, bottom: tiles.height });

const openObjectives = (frame: Frame) => frame.objectives().filter(({ met, failed }) => !met && !failed);

function nearestFirst<Place extends Placed>(frame: Frame, places: Place[]): Place[] {
  const steered = frame.unit(frame.steered);
  const distanceOf = ({ x, y }: Placed) => (steered ? Math.hypot(x - steered.x, y - steered.y) : 0);
  return places.sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The enemies that the objectives name, or the last few of all, so that nobody has to comb an empty level. */
export function targetsOf(frame: Frame): UnitView[] {
  const hunts = openObjectives(frame).flatMap(({ left, objective }) =>
    objective.type === 'eliminate' ? [{ left, ids: objective.ids }] : [],
  );
  const wantsStragglers = hunts.some(({ left, ids }) => !ids && left <= STRAGGLERS) && frame.tally.enemiesDown > 0;
  const named = new Set(hunts.flatMap(({ ids }) => ids ?? []));
  const units = wantsStragglers
    ? frame.unitsIn(wholeLevel(frame)).filter(({ id, side }) => side === 'enemy' || named.has(id))
    : [...named].flatMap((id) => frame.unit(id) ?? []);
  return nearestFirst(
    frame,
    units.filter(({ down }) => !down),
  );
}

/** Those whom the squad must keep alive or bring out, nearest first. */
export function chargesOf(frame: Frame): UnitView[] {
  const ids = frame
    .objectives()
    .flatMap(({ objective, met, failed }) =>
      !failed && (objective.type === 'protect' || (objective.type === 'escort' && !met)) ? objective.ids : [],
    );
  const units = [...new Set(ids)].flatMap((id) => frame.unit(id) ?? []);
  return nearestFirst(
    frame,
    units.filter(({ down }) => !down),
  );
}

/** The exits and the marked supplies, nearest first. */
export function landmarksOf(frame: Frame): ThingView[] {
  const things = frame.thingsIn(wholeLevel(frame));
  return nearestFirst(
    frame,
    things.filter(({ category, wanted }) => wanted || category === 'exit'),
  );
}

/** Whether all that is left of an objective is to go to an exit. */
const leadsOut = (frame: Frame, objective: Objective) =>
  objective.type === 'exit' ||
  (objective.type === 'escort' && objective.ids.every((id) => frame.unit(id)?.follower !== 'waiting'));

/** The landmarks to head for now: what must be collected, what may be, and the nearest exit once all else is done. */
export function errandsOf(frame: Frame): ThingView[] {
  const open = openObjectives(frame).map(({ objective }) => objective);
  const needed = open.filter(({ optional }) => !optional);
  if (open.length === 0) return [];
  const landmarks = landmarksOf(frame);
  const pickupsOf = (objectives: readonly Objective[]) => {
    const ids = new Set(objectives.flatMap((objective) => (objective.type === 'collect' ? objective.ids : [])));
    return landmarks.filter(({ id }) => ids.has(id));
  };
  const isLeaving = needed.length > 0 && needed.every((objective) => leadsOut(frame, objective));
  const exit = isLeaving ? landmarks.filter(({ category }) => category === 'exit').slice(0, 1) : [];
  return [...new Set([...pickupsOf(needed), ...exit, ...pickupsOf(open)])];
}
