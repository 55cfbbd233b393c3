// Who and what waits in each space.

import { areaOf, type Box, boxAround, centerOf, cornersOf, facingFrom, inset, stepsApart, type Tile } from './boxes.ts';
import { anyFacing, whole } from './chance.ts';
import type { Space } from './floorPlan.ts';
import type { Site } from './site.ts';
import { type Force, NUMBERS, SPARE_WEAPONS, SUPPLY_KINDS } from './tables.ts';

/** Nobody is posted this near the way in, if there is room farther off. */
const FROM_THE_DOOR = 4;

export interface Orders {
  readonly force: Force;
  /** Multiplies the number of enemies. */
  readonly strength: number;
}

function postIn(site: Site, space: Box, wayIn: Tile): Tile {
  const posts = site.freeIn(space).filter((at) => stepsApart(at, wayIn) >= FROM_THE_DOOR);
  return posts.length > 0 ? site.dice.pick(posts) : site.anywhere(space);
}

/** A crowd with its back to the door, close enough together for one cloud. */
export function postGuards(site: Site, room: Space, wayIn: Tile, { force, strength }: Orders): void {
  const { dice } = site;
  const { least, most, tilesEach } = NUMBERS.guards;
  const count = Math.min(Math.round(whole(dice, least, most) * strength), Math.floor(areaOf(room) / tilesEach));
  const away = facingFrom(wayIn, centerOf(room));
  for (let index = 0; index < count; index++) {
    const kind = dice.pick(force.kinds);
    const mask = kind === 'rifleman' && dice.chance(NUMBERS.maskChance);
    const facing = (away + 360 + 15 * whole(dice, -2, 2)) % 360;
    site.add({ kind, at: postIn(site, inset(room, 1), wayIn), facing, ...(mask && { mask }) });
  }
  if (dice.chance(NUMBERS.gasTankChance)) site.addProp(room, 'gas-tank', site.nearest(room));
}

/** Around a yard, or up and down a corridor. */
function roundOf(site: Site, space: Space): Tile[] {
  const corners = cornersOf(inset(space, space.shape === 'yard' ? 2 : 1));
  const stops = space.shape === 'yard' ? corners : [corners[0], corners[2]];
  return (site.dice.chance(0.5) ? stops : stops.toReversed()).map((stop) => site.nearest(space, stop));
}

/** As many as the space's size calls for, and at least `least`. The first may patrol, and the second snipe. */
export function postSentries(site: Site, space: Space, wayIn: Tile, { force, strength }: Orders, least: number): void {
  const { dice } = site;
  const count = Math.floor((areaOf(space) / NUMBERS.tilesPerSentry[space.shape]) * strength + dice.fraction());
  for (let index = 0; index < Math.max(least, count); index++) {
    const snipes = index === 1 && space.shape === 'yard' && dice.chance(NUMBERS.sniperChance);
    const kind = snipes ? 'sniper' : dice.pick(force.kinds);
    const at = postIn(site, space, wayIn);
    const patrols = index === 0 && (space.shape !== 'room' || dice.chance(NUMBERS.patrolChance));
    site.add({ kind, at, facing: facingFrom(at, centerOf(space)), ...(patrols && { patrol: roundOf(site, space) }) });
    // Crawlers come in litters.
    if (kind === 'crawler') site.add({ kind, at: site.nearest(space, at), facing: anyFacing(dice) });
  }
  if (space.shape === 'yard' && dice.chance(NUMBERS.gasTankChance))
    site.addProp(space, 'gas-tank', site.anywhere(inset(space, 2)));
}

/** Keeps the middle of a yard clear, and puts a monster there. Returns its id. */
export function postMonster(site: Site, yard: Space, kind: string): string {
  const at = centerOf(yard);
  site.reserve(boxAround(at, 1));
  return site.add({ kind, at, facing: anyFacing(site.dice) });
}

/** Puts a pickup or an exit in a corner of a space. Returns its id. */
export function leaveInCorner(site: Site, space: Box, kind: string): string {
  const { x, y, width, height } = space;
  const corner: Tile = [site.dice.pick([x, x + width - 1]), site.dice.pick([y, y + height - 1])];
  return site.add({ kind, at: site.nearest(space, corner) });
}

export function leaveSupplies(site: Site, space: Space): void {
  const { dice } = site;
  if (dice.chance(NUMBERS.supplyChance)) leaveInCorner(site, space, dice.pick(SUPPLY_KINDS));
  if (space.shape === 'room' && dice.chance(NUMBERS.weaponChance)) leaveInCorner(site, space, dice.pick(SPARE_WEAPONS));
}

/** Gas on the way in to a crowd or a monster, and a reward inside. */
export function stockForBrawl(site: Site, before: Space, space: Space, wayIn: Tile): void {
  site.add({ kind: 'gas', at: site.nearest(inset(before, 1), wayIn) });
  for (const supply of ['medkit', 'ammo']) leaveInCorner(site, space, supply);
}
