import { TILE } from '../content/tiles.ts';
import { THEMES } from '../content/vocabulary.ts';
import { LEVEL_VERSION, type Level } from '../level/schema.ts';
import { Dice } from '../sim/core/dice.ts';
import { chooseAtmosphere } from './atmosphere.ts';
import { areaOf, centerOf, facingFrom, tilesOf } from './boxes.ts';
import { whole } from './chance.ts';
import { drawFloorPlan, type FloorPlan, type Space } from './floorPlan.ts';
import { furnish, type Use } from './furniture.ts';
import { setMission } from './missions.ts';
import { addOpenings } from './openings.ts';
import { leaveSupplies, postGuards, postMonster, postSentries, stockForBrawl } from './posting.ts';
import { Site } from './site.ts';
import { FORCES, MONSTER_KINDS, NAMES, NUMBERS, SQUADS } from './tables.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In tiles, for the width and the height alike. */
export const SIDE_LIMITS = { least: 20, most: 128 } as const;
const USUAL_SIZE = { width: [44, 60], height: [28, 38] } as const;
/** Keeps a level's dice apart from those of a game with the same seed. */
const OWN_STREAM = 0x2c1b3c6d;

export const isAllowedSize = ({ width, height }: Size): boolean =>
  [width, height].every((side) => Number.isInteger(side) && side >= SIDE_LIMITS.least && side <= SIDE_LIMITS.most);

/** Large rooms away from the start, with the longest walls to put a window in, and never two in a row. */
function chooseGuardRooms({ spaces, entrances }: FloorPlan): Set<Space> {
  const { leastArea, share } = NUMBERS.guards;
  const rooms = entrances.filter(({ to }) => to.shape === 'room' && areaOf(to) >= leastArea);
  const inner = rooms.filter(({ from }) => from !== spaces[0]);
  const chosen = new Set<Space>();
  for (const { from, to } of (inner.length > 0 ? inner : rooms).sort((a, b) => b.wall.length - a.wall.length)) {
    const leadsToOne = entrances.some((link) => link.from === to && chosen.has(link.to));
    if (chosen.size < Math.max(1, Math.floor(spaces.length * share)) && !chosen.has(from) && !leadsToOne)
      chosen.add(to);
  }
  return chosen;
}

/** The same seed and size always give the same level. Throws a RangeError for a size outside `SIDE_LIMITS`. */
export function generateLevel(seed: number, size?: Size): Level {
  if (size && !isAllowedSize(size))
    throw new RangeError(
      `each side must be a whole number from ${SIDE_LIMITS.least} to ${SIDE_LIMITS.most}, not ${size.width}x${size.height}`,
    );
  const dice = new Dice(seed ^ OWN_STREAM);
  const { width, height } = size ?? {
    width: whole(dice, ...USUAL_SIZE.width),
    height: whole(dice, ...USUAL_SIZE.height),
  };
  const theme = dice.pick(THEMES);
  const squad = dice.pick(SQUADS);
  const orders = { force: dice.pick(FORCES), strength: NUMBERS.strength[squad.length] };
  const plan = drawFloorPlan(width, height, dice);
  const { spaces } = plan;
  const [start] = spaces;

  const site = new Site(width, height, dice);
  for (const space of spaces) site.paint(tilesOf(space), TILE.floor);
  const guardRooms = chooseGuardRooms(plan);
  const waysIn = addOpenings(site, plan, guardRooms);
  const firstDoor = waysIn.get(plan.entrances[0].to) ?? centerOf(start);
  for (const kind of squad) {
    const at = site.nearest(start);
    site.add({ kind, at, facing: facingFrom(at, firstDoor) });
  }

  // The monster is posted before the furniture, which must leave it room.
  const farYard = spaces.slice(spaces.length >> 1).findLast(({ shape }) => shape === 'yard');
  const arena = squad.length > 1 && dice.chance(NUMBERS.monsterChance) ? farYard : undefined;
  const kind = dice.pick(MONSTER_KINDS);
  const monster = arena && { kind, id: postMonster(site, arena, kind) };
  const useOf = (space: Space): Use =>
    space === start ? 'start' : space === arena ? 'arena' : guardRooms.has(space) ? 'guard room' : 'plain';
  for (const space of spaces) furnish(site, space, useOf(space), theme);
  const { briefing, objectives, triggers = [] } = setMission({ ...orders, site, spaces, monster });

  for (const { from, to } of plan.entrances) {
    const wayIn = waysIn.get(to) ?? centerOf(to);
    if (guardRooms.has(to)) postGuards(site, to, wayIn, orders);
    else postSentries(site, to, wayIn, orders, to === spaces.at(-1) ? NUMBERS.rearGuard : 0);
    if (useOf(to) === 'plain') leaveSupplies(site, to);
    else stockForBrawl(site, from, to, wayIn);
  }

  const name = NAMES[theme].map((words) => dice.pick(words)).join(' ');
  const { entities } = site;
  const atmosphere = chooseAtmosphere(seed, theme, spaces, site.map);
  return {
    version: LEVEL_VERSION,
    name,
    briefing,
    theme,
    ...atmosphere,
    grid: site.map.rows(),
    entities,
    objectives,
    triggers,
  };
}
