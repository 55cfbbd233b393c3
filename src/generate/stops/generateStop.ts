import type { MissionKind } from '../../content/expedition/rules.ts';
import { TILE } from '../../content/tiles.ts';
import { LEVEL_VERSION, type Level, type Objective } from '../../level/schema.ts';
import { Dice } from '../../sim/core/dice.ts';
import { chooseAtmosphere } from '../atmosphere.ts';
import { areaOf, boxAround, centerOf, contains, facingFrom, type Tile, tilesOf } from '../boxes.ts';
import { connect, type FloorPlan, type Space } from '../floorPlan.ts';
import { furnish, type Use } from '../furniture.ts';
import { addOpenings } from '../openings.ts';
import { leaveInCorner, postGuards, postSentries } from '../posting.ts';
import { Site } from '../site.ts';
import { NUMBERS, STOP_NUMBERS } from '../tables.ts';
import { drawLayout, type Layout, type Role } from './layouts.ts';
import type { Scene, StopOrder } from './scene.ts';
import { FEUD_FACTIONS, TASKS } from './tasks.ts';

/** Keeps a level's dice apart from those of a game with the same seed. */
const OWN_STREAM = 0x3c6ef372;
/** Between two monsters in one field, in tiles. */
const MONSTER_GAP = 4;
const FEWEST_STORES = 5;

/** A blockhouse has a door on every side, and open ground has no wall without a gateway. */
const opened = (plan: FloorPlan): FloorPlan => ({
  ...plan,
  shortcuts: [...plan.shortcuts, ...plan.partitions],
  partitions: [],
});

/** A cell is left out, to get its one door later. A layout that does not join up, or has too few rooms to raid, is drawn again. */
function drawPlan(kind: MissionKind, dice: Dice): Layout & { plan: FloorPlan } {
  const layout = drawLayout(kind, dice);
  const spaces = [...layout.roles].filter(([, role]) => role !== 'cell');
  const start = spaces.find(([, role]) => role === 'start')?.[0] as Space;
  const plan = connect(
    start,
    spaces.map(([space]) => space),
    dice,
  );
  const hasStores = kind !== 'raid' || spaces.filter(([, role]) => role === 'room').length >= FEWEST_STORES;
  if (plan.spaces.length < spaces.length || !hasStores) return drawPlan(kind, dice);
  return { ...layout, plan: kind === 'holdout' ? opened(plan) : plan };
}

function placeMonsters({ site, monsters, all, spaces }: Scene): Objective[] {
  const [x, y] = centerOf(all('field')[0]);
  return monsters.map((monster, index) => {
    const at: Tile = [x + index * MONSTER_GAP, y];
    site.reserve(boxAround(at, 1));
    site.add({ ...monster, at, facing: facingFrom(centerOf(spaces[0]), at) });
    return { type: 'eliminate', ids: [monster.id], text: `Kill the ${monster.name.toLowerCase()}` };
  });
}

function postGarrison(scene: Scene, waysIn: ReadonlyMap<Space, Tile>, guardRooms: ReadonlySet<Space>): void {
  const { site, spaces, kind, all } = scene;
  for (const space of kind === 'holdout' ? [] : spaces.slice(1)) {
    const wayIn = waysIn.get(space) ?? centerOf(space);
    const isField = all('field').includes(space);
    if (guardRooms.has(space)) postGuards(site, space, wayIn, scene);
    else if (isField && kind === 'feud') continue;
    else {
      const strength = scene.strength * (isField && scene.monsters.length > 0 ? STOP_NUMBERS.keeperShare : 1);
      postSentries(site, space, wayIn, { ...scene, strength }, all('goal').includes(space) ? NUMBERS.rearGuard : 0);
    }
    // Medkits and grenades come from camp, and are seldom found.
    if (guardRooms.has(space) || isField) leaveInCorner(site, space, 'ammo');
    if (site.dice.chance(STOP_NUMBERS.findChance)) leaveInCorner(site, space, site.dice.pick(STOP_NUMBERS.finds));
  }
}

/** Each soldier belongs to the camp whose rooms he stands in. */
function takeSides({ all }: Scene, soldiers: Level['entities']): void {
  for (const [index, faction] of Object.keys(FEUD_FACTIONS).entries()) {
    const camp = [all('goal')[index], all('guards')[index]];
    for (const soldier of soldiers)
      if (soldier.facing !== undefined && camp.some((room) => contains(room, [...soldier.at])))
        soldier.faction = faction;
  }
}

/** The same order always gives the same level. */
export function generateStop(order: StopOrder): Level {
  const { seed, kind, name, theme } = order;
  const dice = new Dice(seed ^ OWN_STREAM);
  const { width, height, roles, plan } = drawPlan(kind, dice);
  const all = (role: Role) => [...roles.keys()].filter((space) => roles.get(space) === role);
  const [start] = plan.spaces;

  const site = new Site(width, height, dice);
  const scene: Scene = { ...order, site, spaces: plan.spaces, all };
  for (const space of [...plan.spaces, ...all('cell')]) site.paint(tilesOf(space), TILE.floor);
  const stores = plan.spaces.filter((space) => kind === 'raid' && roles.get(space) === 'room');
  const guardRooms = new Set([...all('guards'), ...stores.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, 2)]);
  const waysIn = addOpenings(site, plan, guardRooms);
  const firstDoor = waysIn.get(plan.entrances[0].to) ?? centerOf(start);
  for (const survivor of order.squad) {
    const at = site.nearest(start);
    site.add({ ...survivor, at, facing: facingFrom(at, firstDoor) });
  }

  const hunts = placeMonsters(scene);
  const useOf = (space: Space): Use => {
    if (space === start) return 'start';
    return roles.get(space) === 'field' && hunts.length > 0 ? 'arena' : guardRooms.has(space) ? 'guard room' : 'plain';
  };
  for (const space of plan.spaces) furnish(site, space, useOf(space), theme);
  const { objectives, triggers = [], ...task } = TASKS[kind](scene);
  const posted = site.entities.length;
  postGarrison(scene, waysIn, guardRooms);
  if (kind === 'feud') takeSides(scene, site.entities.slice(posted));

  return {
    version: LEVEL_VERSION,
    name,
    theme,
    ...task,
    ...chooseAtmosphere(seed, theme, plan.spaces, site.map),
    grid: site.map.rows(),
    entities: site.entities,
    objectives: objectives.toSpliced(-1, 0, ...hunts),
    triggers,
  };
}
