import { categoryOf, entryOf, factionNamed } from '../../content/catalog.ts';
import { CAPS, PROP_RADIUS, WEIGHT, WORK } from '../../content/rules.ts';
import type { UnitStats } from '../../content/schema.ts';
import { STOPS } from '../../content/tiles.ts';
import { PARTS, type Point, ZONES } from '../../content/vocabulary.ts';
import type { EntityData } from '../../level/schema.ts';
import { orderToFollow } from '../ai/orders.ts';
import { standUp } from '../body/health.ts';
import { addPips, addWound, refreshWoundEffects, zoneSlot } from '../body/wounds.ts';
import { attach, createEntity, detach, idOf, NOBODY, query } from '../core/entities.ts';
import { assignId } from '../core/ids.ts';
import { cosine, sine } from '../core/math.ts';
import { specOf, type UnitSpec } from '../core/units.ts';
import { spend } from '../core/work.ts';
import type { Template } from '../definitions.ts';
import { addGrenades, grenadeCount } from '../grenades/pouch.ts';
import { NO_NODE } from '../space/lattice.ts';
import { leaveWalls, place } from '../space/movement.ts';
import { latticeOf } from '../space/routes.ts';
import { equip } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { EXIT, PICKUP, PROP, type Prefab, unitPrefab } from './prefabs.ts';

/** This many survivors are few enough for each to search for a path whenever it likes. */
const WITH_PATH_PRIORITY = 8;
/** Blocks of 8 × 8 tiles. */
const BLOCK_BITS = 3;

function create(world: World, prefab: Prefab, template: Template, [x, y]: Point): number {
  const { Identity, level, serials } = world;
  const eid = createEntity(
    world,
    prefab.map((name) => world[name]),
  );
  const index = world.templateIndex.get(template) as number;
  Identity.template[eid] = index;
  Identity.order[eid] = index < level.entities.length ? index : level.entities.length + serials.order++;
  assignId(world, eid);
  place(world, eid, x, y);
  spend(world, WORK.unit);
  return eid;
}

/** A body that is too wide for where it was put moves out of the walls, to the nearest place with room if need be. */
export function settle(world: World, body: number): void {
  const { Position } = world;
  const [x, y] = [Position.x[body], Position.y[body]];
  const isClear =
    leaveWalls(world, body) && world.tiles.isClear(x, y, Position.x[body], Position.y[body], STOPS.walking);
  if (isClear) return place(world, body, Position.x[body], Position.y[body]);
  // Its own lattice also has the doors that it would open, and the crates that it would smash.
  for (const lattice of [world.paths.latticeFor(world.Solid.radius[body], STOPS.walking), latticeOf(world, body)]) {
    const node = lattice.nodeNear(x, y);
    if (node !== NO_NODE) return place(world, body, lattice.xOf(node), lattice.yOf(node));
  }
  place(world, body, x, y);
}

/** Makes a unit what its spec says. Of what a fight wears down or uses up, it sets only what `stats` has. */
export function applySpec(world: World, unit: number, stats: UnitStats): void {
  const { Health, Eyes, Pouch, catalog } = world;
  const spec = specOf(world, unit);
  world.Faction.index[unit] = factionNamed(catalog, spec.faction).index;
  Health.max[unit] = spec.hp;
  standUp(world, unit, stats.hp ?? Health.hp[unit]);
  Eyes.range[unit] = spec.sight;
  Eyes.halfCone[unit] = cosine(spec.viewCone / 2);
  for (const zone of ZONES)
    if (stats.armor?.[zone] !== undefined) world.Armor.value[zoneSlot(unit, zone)] = spec.armor[zone];
  for (const { zone, severity } of stats.wounds ?? []) addWound(world, unit, zone, severity, true);
  refreshWoundEffects(world, unit);
  for (const part of PARTS) addPips(world, unit, part, stats.pips?.[part] ?? 0);
  // After the wounds, since one that it starts with breaks no mask.
  if (stats.mask !== undefined) (stats.mask ? attach : detach)(world, unit, world.GasMask);
  if (stats.weapon !== undefined || stats.sidearm !== undefined) equip(world, unit);
  if (world.Smashes.has(unit)) world.Smashes.allBut[unit] = STOPS.charge;
  if (world.Care.has(unit) && stats.medkits !== undefined) world.Care.medkits[unit] = stats.medkits;
  for (const [kind, count] of Pouch.has(unit) ? Object.entries(stats.grenades ?? {}) : []) {
    const grenade = entryOf(catalog.grenades, kind);
    addGrenades(world, unit, grenade, count - grenadeCount(world, unit, grenade));
  }
  if (world.Route.has(unit)) settle(world, unit);
}

export function joinSquad(world: World, unit: number): void {
  if (world.registry.count([world.Survivor]) <= WITH_PATH_PRIORITY) attach(world, unit, world.PathPriority);
  orderToFollow(world, unit, query(world, [world.PlayerControlled]).at(0) ?? unit);
}

/** Makes where a unit stands, and the way that it faces, its post. */
export function takePost({ Post, Position, Facing }: World, unit: number): void {
  [Post.x[unit], Post.y[unit]] = [Position.x[unit], Position.y[unit]];
  [Post.facingX[unit], Post.facingY[unit]] = [Facing.x[unit], Facing.y[unit]];
}

export const prefabOf = ({ catalog }: World, spec: UnitSpec, { patrol }: Template): Prefab =>
  unitPrefab(spec, entryOf(catalog.weapons, spec.weapon), Boolean(patrol?.length));

function spawnUnit(world: World, template: Template, at: Point): number {
  const { Facing } = world;
  const specIndex = world.specOfTemplate[world.templateIndex.get(template) as number];
  const spec = world.specs[specIndex];
  const unit = create(world, prefabOf(world, spec, template), template, at);
  world.Unit.spec[unit] = specIndex;
  Facing.x[unit] = cosine(template.facing ?? 0);
  Facing.y[unit] = sine(template.facing ?? 0);
  applySpec(world, unit, spec);
  if (world.Survivor.has(unit)) joinSquad(world, unit);
  if (world.Post.has(unit)) takePost(world, unit);
  return unit;
}

function spawnProp(world: World, template: Template, at: Point): number {
  const { Solid, catalog } = world;
  const { hp, explodes } = entryOf(catalog.props, template.kind);
  const prop = create(world, PROP, template, at);
  Solid.radius[prop] = PROP_RADIUS;
  Solid.lightness[prop] = 1 / (PROP_RADIUS * PROP_RADIUS * WEIGHT.prop);
  world.Fragile.hp[prop] = hp;
  world.Explosive.effect[prop] = entryOf(catalog.grenades, explodes).index;
  world.neighbors.isIncomplete = true;
  return prop;
}

function spawnPickup(world: World, template: Template, at: Point): number {
  const pickup = create(world, PICKUP, template, at);
  const wanted = world.script.wanted.get(idOf(world, pickup));
  world.Pickup.count[pickup] = template.count ?? 1;
  if (wanted === undefined) return pickup;
  attach(world, pickup, world.Wanted);
  world.Wanted.index[pickup] = wanted;
  return pickup;
}

/** Makes an entity from one of `world.templates`. Returns `NOBODY` past the cap. */
export function spawn(world: World, template: Template, at: Point): number {
  if (world.ids.size >= CAPS.entities) return NOBODY;
  switch (categoryOf(world.catalog, template.kind)) {
    case 'unit':
      return spawnUnit(world, template, at);
    case 'prop':
      return spawnProp(world, template, at);
    case 'exit':
      return create(world, EXIT, template, at);
    default:
      return spawnPickup(world, template, at);
  }
}

/** An entity of a kind, with no stats of its own. */
export const spawnKind = (world: World, kind: string, at: Point): number =>
  spawn(world, world.templateOfKind.get(kind) as Template, at);

/** Places the level's own entities, block by block, so that those who meet on the map lie together in memory. */
export function populate(world: World): void {
  world.tiles.lock((world.level.locks ?? []).map(({ at }) => at));
  const blockOf = ({ at: [x, y] }: EntityData) => (y >> BLOCK_BITS) * world.tiles.width + (x >> BLOCK_BITS);
  for (const entity of world.level.entities.toSorted((a, b) => blockOf(a) - blockOf(b)))
    spawn(world, entity, entity.at);
}
