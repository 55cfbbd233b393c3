import { useMemo } from 'preact/hooks';
import { TILE } from '../content/tiles.ts';
import type { Frame, TileView, UnitView } from '../sim/frame/frame.ts';
import { landmarksOf, wholeLevel } from '../view/goals.ts';
import { keyInsignia } from '../view/insignia.ts';
import { classes } from './format.ts';
import { colorNamed } from './Icon.tsx';
import { chargesInCare } from './objectives.ts';
import { Plan } from './Plan.tsx';

/** Of each sort. */
const MAX_MARKS = 40;
/** A mark's radius, as a share of the plan's longer side. */
const MARK_SIZE = 0.02;

const SHAPES = {
  exit: 'M-.3.6V-2.4l2.2.9-1.7.8V.6z',
  supplies: 'M0-1.2 1.2 0 0 1.2-1.2 0z',
  lock: 'M-1.1 1.2V-.3h.25v-.4a.85.85 0 0 1 1.7 0v.4h.25v1.5zM-.3-.3h.6v-.4a.3.3 0 0 0-.6 0z',
  switch: 'M-1.1 1.1V.2h.6L.5-1.5l.7.4L.4.2h.7v.9z',
  neutral: 'M0-1 1 .8H-1z',
};

type Place = { x: number; y: number; fill?: string };

/** A door several tiles wide is marked once. */
function lockedDoorsOn(tiles: TileView): Place[] {
  const isLocked = (x: number, y: number) => tiles.at(x, y) === TILE.lockedDoor;
  const doors: Place[] = [];
  for (let y = 0; y < tiles.height; y++)
    for (let x = 0; x < tiles.width; x++)
      if (isLocked(x, y) && !isLocked(x - 1, y) && !isLocked(x, y - 1)) doors.push({ x, y });
  return doors;
}

/** The plan with the squad and all that the mission asks of it. It gives away nobody else whom the squad cannot see. */
export function MissionPlan({ frame }: { frame: Frame }) {
  const { tiles, level } = frame;
  const size = Math.max(tiles.width, tiles.height) * MARK_SIZE;
  const place = ({ x, y }: Place) => `translate(${x + 0.5} ${y + 0.5}) scale(${size})`;
  const mark = (shape: keyof typeof SHAPES, places: readonly Place[], extra?: string) =>
    places
      .slice(0, MAX_MARKS)
      .map((at, index) => (
        <path
          key={index}
          class={classes(shape, extra)}
          style={{ fill: at.fill }}
          transform={place(at)}
          d={SHAPES[shape]}
        />
      ));

  const keys = keyInsignia(level.locks);
  /** A key and its doors have the same color here as in the world. */
  const dyed = ({ x, y }: Place, key = ''): Place => {
    const color = keys.get(key)?.color;
    return { x, y, fill: color && colorNamed(color) };
  };
  const keyAt = new Map(level.locks?.map(({ at, key }) => [at.map(Math.round).join(), key]));
  const doors = useMemo(() => lockedDoorsOn(tiles), [tiles, tiles.version]);
  const locks = doors.map((door) => dyed(door, keyAt.get(`${door.x},${door.y}`)));
  const switches = frame.switches().flatMap(({ at: [x, y], live }) => (live ? { x, y } : []));
  const landmarks = landmarksOf(frame);
  const charges = new Set(chargesInCare(frame.objectives(), frame));
  const others = frame.unitsIn(wholeLevel(frame)).filter(({ side, down }) => side !== 'squad' && !down);
  const isBystander = ({ id, side, seen, follower }: UnitView) =>
    side === 'neutral' && !charges.has(id) && (seen || follower === 'following');
  const mates = frame.squad.filter((id) => id !== frame.steered).slice(0, MAX_MARKS);

  return (
    <Plan grid={level.grid}>
      <g class="marks">
        {mark('lock', locks)}
        {mark('switch', switches)}
        {mark('neutral', others.filter(isBystander))}
        {mark(
          'exit',
          landmarks.filter(({ category }) => category === 'exit'),
        )}
        {mark(
          'supplies',
          landmarks.filter(({ category }) => category !== 'exit').map((thing) => dyed(thing, thing.id)),
        )}
        {mark(
          'neutral',
          others.filter(({ id }) => charges.has(id)),
          'charge',
        )}
        {[...mates, frame.steered]
          .flatMap((id) => frame.unit(id) ?? [])
          .map((unit) => (
            <circle
              key={unit.id}
              class={classes('survivor', unit.id === frame.steered && 'steered', unit.down && 'down')}
              transform={place(unit)}
              r={unit.id === frame.steered ? 1 : 0.7}
            />
          ))}
      </g>
    </Plan>
  );
}
