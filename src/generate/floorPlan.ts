// Divides a rectangle into rooms, yards and corridors, and decides which of them open onto which.
import type { Dice } from '../sim/core/dice.ts';
import { areaOf, type Box, type Tile } from './boxes.ts';
import { whole } from './chance.ts';

export interface Space extends Box {
  readonly shape: 'room' | 'yard' | 'corridor';
}

export interface Link {
  /** `from` is the nearer to the start. */
  readonly from: Space;
  readonly to: Space;
  /** The tiles of the wall that the two share, in a row. */
  readonly wall: readonly Tile[];
}

export interface FloorPlan {
  /** In the order that a walk from the start meets them: the start is first, and the deepest is last. */
  readonly spaces: readonly Space[];
  /** The way into each space but the first. */
  readonly entrances: readonly Link[];
  /** Further ways through, which make loops. */
  readonly shortcuts: readonly Link[];
  /** Shared walls with no way through. */
  readonly partitions: readonly Link[];
}

const ROOM = { least: 5, most: 13, area: 125 };
/** A yard is large enough to be drawn as open ground, and for a monster. */
const YARD = { least: 12, area: 200, mostArea: 460, chance: 0.45 };
const CORRIDOR = { width: 3, chance: 0.55, fromLength: 22, longest: 44 };
const LEAST_SHARED_WALL = 3;
const LOOP_CHANCE = 0.4;
/** Leaving out some rooms on the edge breaks up the outline. */
const OMIT_CHANCE = 0.2;
const FEWEST_SPACES = 7;

/** Cuts a box across its long side, with a wall or a corridor, until the pieces are small enough. */
export function divide(box: Box, dice: Dice, depth: number): Space[] {
  const area = areaOf(box);
  const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  if (long <= 2 * ROOM.least || (long <= ROOM.most && area <= ROOM.area)) return [{ ...box, shape: 'room' }];
  if (depth > 0 && short >= YARD.least && area >= YARD.area && area <= YARD.mostArea && dice.chance(YARD.chance))
    return [{ ...box, shape: 'yard' }];

  const slice = (start: number, length: number): Box =>
    box.width === long ? { ...box, x: box.x + start, width: length } : { ...box, y: box.y + start, height: length };
  const hasCorridor =
    long >= CORRIDOR.fromLength && short > ROOM.most && short <= CORRIDOR.longest && dice.chance(CORRIDOR.chance);
  const gap = hasCorridor ? CORRIDOR.width + 2 : 1;
  const least = Math.max(ROOM.least, Math.floor((long - gap) / 3));
  const first = whole(dice, least, long - gap - least);
  return [
    ...divide(slice(0, first), dice, depth + 1),
    ...(hasCorridor ? [{ ...slice(first + 1, CORRIDOR.width), shape: 'corridor' } as const] : []),
    ...divide(slice(first + gap, long - first - gap), dice, depth + 1),
  ];
}

export function sharedWall(a: Box, b: Box): Tile[] {
  const [left, top] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - left;
  const height = Math.min(a.y + a.height, b.y + b.height) - top;
  // An overlap of -1 is a gap of one tile: the wall.
  if (width === -1) return Array.from({ length: height }, (_, step) => [left - 1, top + step]);
  return height === -1 ? Array.from({ length: width }, (_, step) => [left + step, top - 1]) : [];
}

const linksFrom = (from: Space, spaces: readonly Space[]): Link[] =>
  spaces.map((to) => ({ from, to, wall: sharedWall(from, to) })).filter(({ wall }) => wall.length >= LEAST_SHARED_WALL);

/** Grows a tree of links from the start, through corridors and yards where it can. */
export function connect(start: Space, spaces: readonly Space[], dice: Dice): FloorPlan {
  const depths = new Map([[start, 0]]);
  const entrances: Link[] = [];
  const others: Link[] = [];
  const open = linksFrom(start, spaces);
  while (open.length > 0) {
    const thoroughfares = open.filter(({ from }) => from.shape !== 'room');
    const [link] = open.splice(open.indexOf(dice.pick(thoroughfares.length > 0 ? thoroughfares : open)), 1);
    if (depths.has(link.to)) others.push(link);
    else {
      depths.set(link.to, (depths.get(link.from) ?? 0) + 1);
      entrances.push(link);
      open.push(...linksFrom(link.to, spaces).filter(({ to }) => !depths.has(to)));
    }
  }
  const remoteness = (space: Space) =>
    (depths.get(space) ?? 0) * ROOM.least + Math.abs(space.x - start.x) + Math.abs(space.y - start.y);
  // The last is always kept, so that there is a loop if there can be one.
  const shortcuts = others.filter((_, index) => index === others.length - 1 || dice.chance(LOOP_CHANCE));
  return {
    spaces: [...depths.keys()].sort((a, b) => remoteness(a) - remoteness(b)),
    entrances,
    shortcuts,
    partitions: others.filter((link) => !shortcuts.includes(link)),
  };
}

export function drawFloorPlan(width: number, height: number, dice: Dice): FloorPlan {
  const all = divide({ x: 1, y: 1, width: width - 2, height: height - 2 }, dice, 0);
  const edgesTouched = (box: Box) =>
    Number(box.x === 1 || box.x + box.width === width - 1) + Number(box.y === 1 || box.y + box.height === height - 1);
  const rooms = all.filter(({ shape }) => shape === 'room');
  const outermost = Math.max(...rooms.map(edgesTouched));
  const start = dice.pick(rooms.length > 0 ? rooms.filter((room) => edgesTouched(room) === outermost) : all);
  const kept = all.filter(
    (space) => space === start || space.shape !== 'room' || edgesTouched(space) === 0 || !dice.chance(OMIT_CHANCE),
  );
  const plan = connect(start, kept, dice);
  return plan.spaces.length === kept.length && kept.length >= FEWEST_SPACES ? plan : connect(start, all, dice);
}
