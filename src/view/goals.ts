// What the objectives still ask for. These look through the whole level, so they are not for every frame.
import type { Frame, Placed, Rect, ThingView, UnitView } from '../sim/frame/frame.ts';

/** With this few enemies left to down, the way to them is shown. */
const STRAGGLERS = 3;

export const wholeLevel = ({ tiles }: Frame): Rect => ({ left: -1, top: -1, right: tiles.width, bottom: tiles.height });

const openObjectives = (frame: Frame) => frame.objectives().filter(({ met }) => !met);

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
  const units = wantsStragglers
    ? frame.unitsIn(wholeLevel(frame))
    : [...new Set(hunts.flatMap(({ ids }) => ids ?? []))].flatMap((id) => frame.unit(id) ?? []);
  return nearestFirst(
    frame,
    units.filter(({ side, down }) => side === 'enemy' && !down),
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

/** The landmarks to head for now: the supplies first, and the nearest exit once all else is done. */
export function errandsOf(frame: Frame): ThingView[] {
  const open = openObjectives(frame).map(({ objective }) => objective.type);
  if (open.includes('collect')) return landmarksOf(frame).filter(({ category }) => category !== 'exit');
  if (open.length === 0 || open.some((type) => type !== 'exit')) return [];
  return landmarksOf(frame)
    .filter(({ category }) => category === 'exit')
    .slice(0, 1);
}
