// What stands in each kind of space. Rooms are laid out in rows and pairs, so that they look built, not strewn.
import type { Theme } from '../content/vocabulary.ts';
import type { Dice } from '../sim/core/dice.ts';
import { areaOf, type Box, boxAround, centerOf, contains, cornersOf, inset, tilesOf } from './boxes.ts';
import { whole } from './chance.ts';
import type { Space } from './floorPlan.ts';
import type { Site } from './site.ts';
import { OBSTACLES, POND_CHANCE, PONDS } from './tables.ts';

/** Rows of tile symbols, in which a space leaves the ground alone. */
type Shape = readonly string[];
type Layout = (site: Site, room: Box) => void;

const TRIES = 12;
const TILES_PER_OBSTACLE = 38;
/** An arena keeps this much ground between its obstacles, for a monster to pass. */
const MONSTER_LANE = 3;
const BARREL_CHANCE = 0.35;
const YARD_CORNER_CHANCE = 0.6;

const transposed = (shape: Shape): Shape => [...shape[0]].map((_, x) => shape.map((row) => row[x]).join(''));
const block = (symbol: string, width: number, height: number): Shape =>
  new Array<string>(height).fill(symbol.repeat(width));

function turned(shape: Shape, dice: Dice): Shape {
  const flipped = dice.chance(0.5) ? shape.toReversed() : shape;
  const swapped = dice.chance(0.5) ? transposed(flipped) : flipped;
  return dice.chance(0.5) ? swapped.toReversed() : swapped;
}

/** Starts of as many items as fit along a length, evenly spaced and centered. */
function evenly(start: number, length: number, size: number, gap: number): number[] {
  const count = Math.max(0, Math.floor((length + gap) / (size + gap)));
  const first = start + ((length - count * (size + gap) + gap) >> 1);
  return Array.from({ length: count }, (_, index) => first + index * (size + gap));
}

function repeat(site: Site, room: Box, shape: Shape, gap: number): void {
  const { x, y, width, height } = inset(room, 1);
  for (const top of evenly(y, height, shape.length, gap))
    for (const left of evenly(x, width, shape[0].length, gap)) site.stamp(room, [left, top], shape);
}

/** Turns a shape that was drawn for a wide room to suit a tall one. */
const lengthwise = (room: Box, shape: Shape) => (room.width >= room.height ? shape : transposed(shape));

const cornerCrates: Layout = (site, room) => {
  for (const corner of cornersOf(room)) if (site.dice.chance(0.5)) site.stamp(room, corner, ['x']);
};

const bunks: Layout = (site, room) => {
  const isWide = room.width >= room.height;
  const depth = Math.min(room.width, room.height) >= 7 ? 2 : 1;
  for (const along of isWide ? evenly(room.x + 1, room.width - 2, 1, 2) : evenly(room.y + 1, room.height - 2, 1, 2))
    for (const across of [0, (isWide ? room.height : room.width) - depth])
      site.stamp(
        room,
        isWide ? [along, room.y + across] : [room.x + across, along],
        lengthwise(room, block('=', 1, depth)),
      );
};

const table: Layout = (site, room) => {
  const shape = lengthwise(room, block('=', Math.max(room.width, room.height) > 8 ? 3 : 2, 1));
  const [x, y] = centerOf(room);
  site.stamp(room, [x - (shape[0].length >> 1), y - (shape.length >> 1)], shape);
  cornerCrates(site, room);
};

const store: Layout = (site, room) => {
  repeat(site, room, lengthwise(room, block('x', 2, Math.min(room.width, room.height) >= 8 ? 2 : 1)), 2);
  cornerCrates(site, room);
};

const hall: Layout = (site, room) => {
  const pillars = Math.min(room.width, room.height) >= 7 ? cornersOf(inset(room, 2)) : cornersOf(room);
  for (const at of pillars) site.stamp(room, at, ['#']);
};

const mess: Layout = (site, room) => repeat(site, room, lengthwise(room, ['===']), 2);
const cistern: Layout = (site, room) => {
  const pool = inset(room, 2);
  if (areaOf(pool) > 0) site.stamp(room, [pool.x, pool.y], block('~', pool.width, pool.height));
  for (const corner of cornersOf(room)) site.stamp(room, corner, ['#']);
};

const ROOM_LAYOUTS: Readonly<Record<Theme, readonly Layout[]>> = {
  compound: [bunks, store, store, hall, mess, table],
  desert: [store, hall, hall, cistern, table, bunks],
  lab: [mess, mess, cistern, hall, bunks, store],
  snow: [bunks, bunks, store, mess, table, hall],
};

/** Puts a shape somewhere with clear ground all around it. */
function scatter(site: Site, yard: Box, shape: Shape, clearance: number): void {
  for (let tries = 0; tries < TRIES; tries++) {
    const [x, y] = site.dice.pick(tilesOf(yard));
    const ground = inset({ x, y, width: shape[0].length, height: shape.length }, -clearance);
    if (tilesOf(ground).every((at) => contains(yard, at) && site.isFree(at)) && site.stamp(yard, [x, y], shape)) return;
  }
}

function furnishYard(site: Site, yard: Box, theme: Theme, isArena: boolean): void {
  const { dice } = site;
  for (const corner of cornersOf(yard, 2))
    if (dice.chance(YARD_CORNER_CHANCE)) site.stamp(yard, corner, dice.pick([block('#', 2, 2), block('x', 2, 2)]));
  if (isArena) for (const at of cornersOf(inset(yard, MONSTER_LANE))) site.stamp(yard, at, ['#']);
  if (dice.chance(POND_CHANCE[theme])) scatter(site, yard, turned(dice.pick(PONDS), dice), 0);
  for (let count = areaOf(yard) / TILES_PER_OBSTACLE; count > 0; count--)
    scatter(site, yard, turned(dice.pick(OBSTACLES), dice), isArena ? MONSTER_LANE : 1);
}

/** Cover on alternate sides, down its length. */
function furnishCorridor(site: Site, corridor: Box): void {
  const { x, y, width, height } = corridor;
  const isWide = width > height;
  evenly((isWide ? x : y) + 2, Math.max(width, height) - 4, 1, 5).forEach((along, index) => {
    const across = index % 2 === 0 ? 0 : Math.min(width, height) - 1;
    site.stamp(corridor, isWide ? [along, y + across] : [x + across, along], [site.dice.pick(['x', '='])]);
  });
}

/** Barrels stand by walls and crates, and away from doors. */
function addBarrels(site: Site, space: Box, count: number): void {
  // Beside a straight wall, six of the nine tiles around a place are free.
  const places = site.freeIn(space).filter((at) => site.freeIn(boxAround(at, 1)).length === 6);
  for (let index = 0; index < count && places.length > 0; index++)
    site.addProp(space, 'barrel', site.dice.pick(places));
}

export type Use = 'start' | 'guard room' | 'arena' | 'plain';

export function furnish(site: Site, space: Space, use: Use, theme: Theme): void {
  const { dice } = site;
  if (use === 'start') cornerCrates(site, space);
  else if (space.shape === 'yard') furnishYard(site, space, theme, use === 'arena');
  else if (space.shape === 'corridor') furnishCorridor(site, space);
  // Nothing in a guard room stops gas.
  else dice.pick(use === 'guard room' ? [bunks, table] : ROOM_LAYOUTS[theme])(site, space);

  if (use === 'start' || use === 'guard room' || space.shape === 'corridor') return;
  addBarrels(site, space, space.shape === 'yard' ? whole(dice, 1, 3) : Number(dice.chance(BARREL_CHANCE)));
}
