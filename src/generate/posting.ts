// Who and what waits in each space.
import { areaOf, type Box, centerOf, type Space, type Tile, whole } from './floorPlan.ts';
import { boxAround, facingFrom, inset, type Site, stepsApart } from './site.ts';
import { type Force, NUMBERS, SPARE_WEAPONS, SUPPLY_KINDS } from './tables.ts';

/** Nobody is posted this near the way in, if there is room farther off. */
const FROM_THE_DOOR = 4;
const GAS_TANK_CHANCE = 0.3;
const WEAPON_CHANCE = 0.2;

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
  if (dice.chance(GAS_TANK_CHANCE)) site.addProp(room, 'gas-tank', site.nearest(room));
}

/** Around a yard, or up and down a corridor. */
function roundOf(site: Site, space: Space): Tile[] {
  const { x, y, width, height } = inset(space, space.shape === 'yard' ? 2 : 1);
  const [right, bottom] = [x + width - 1, y + height - 1];
  const corners: Tile[] = [
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
  ];
  const stops = space.shape === 'yard' ? corners : [corners[0], corners[2]];
  return (site.dice.chance(0.5) ? stops : stops.toReversed()).map((stop) => site.nearest(space, stop));
}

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
    if (kind === 'crawler') site.add({ kind, at: site.nearest(space, at), facing: 45 * dice.below(8) });
  }
  if (space.shape === 'yard' && dice.chance(GAS_TANK_CHANCE))
    site.addProp(space, 'gas-tank', site.anywhere(inset(space, 2)));
}

/** Keeps the middle of a yard clear, and puts a monster there. Returns its id. */
export function postMonster(site: Site, yard: Space, kind: string): string {
  const at = centerOf(yard);
  site.reserve(boxAround(at, 1));
  return site.add({ kind, at, facing: 45 * site.dice.below(8) });
}

export function leave(site: Site, space: Box, kind: string): string {
  const { x, y, width, height } = space;
  const corner: Tile = [site.dice.pick([x, x + width - 1]), site.dice.pick([y, y + height - 1])];
  return site.add({ kind, at: site.nearest(space, corner) });
}

export function leaveSupplies(site: Site, space: Space): void {
  const { dice } = site;
  if (dice.chance(NUMBERS.supplyChance)) leave(site, space, dice.pick(SUPPLY_KINDS));
  if (space.shape === 'room' && dice.chance(WEAPON_CHANCE)) leave(site, space, dice.pick(SPARE_WEAPONS));
}
