import { categoryOf, entryOf } from '../../content/catalog.ts';
import { CAPS, PROP_RADIUS, WEIGHT, WORK } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { PARTS, type Point, ZONES } from '../../content/vocabulary.ts';
import type { EntityData } from '../../level/schema.ts';
import { orderToFollow } from '../ai/orders.ts';
import { standUp } from '../body/health.ts';
import { addPips, addWound, refreshWoundEffects, zoneSlot } from '../body/wounds.ts';
import { attach, createEntity, idOf, NOBODY, query } from '../core/entities.ts';
import { assignId } from '../core/ids.ts';
import { cosine, sine } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { spend } from '../core/work.ts';
import type { Template } from '../definitions.ts';
import { addGrenades } from '../grenades/pouch.ts';
import { NO_NODE } from '../space/lattice.ts';
import { leaveWalls, place } from '../space/movement.ts';
import { latticeOf } from '../space/routes.ts';
import { equip } from '../weapons/loadout.ts';
import type { World } from '../world.ts';
import { EXIT, PICKUP, PROP, type Prefab, unitPrefab } from './prefabs.ts';

/** This many survivors are few enough for each to search for a path whenever it likes. */
const WITH_PATH_PRIORITY = 8;
/** Blocks of 32 × 32 tiles. */
const BLOCK_BITS = 5;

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
  const lattice = latticeOf(world, body);
  const node = lattice.nodeNear(x, y);
  if (node === NO_NODE) place(world, body, x, y);
  else place(world, body, lattice.xOf(node), lattice.yOf(node));
}

function buildBody(world: World, unit: number): void {
  const spec = specOf(world, unit);
  standUp(world, unit, spec.hp);
  world.Health.max[unit] = spec.hp;
  world.Eyes.range[unit] = spec.sight;
  world.Eyes.halfCone[unit] = cosine(spec.viewCone / 2);
  for (const zone of ZONES) world.Armor.value[zoneSlot(unit, zone)] = spec.armor[zone];
  for (const { zone, severity } of spec.wounds) addWound(world, unit, zone, severity);
  refreshWoundEffects(world, unit);
  for (const part of PARTS) addPips(world, unit, part, spec.pips[part]);
  // After the wounds, since one that it starts with breaks no mask.
  if (spec.mask) attach(world, unit, world.GasMask);
  equip(world, unit);
  if (world.Smashes.has(unit)) world.Smashes.allBut[unit] = STOPS.charge;
  if (world.Care.has(unit)) world.Care.medkits[unit] = spec.medkits;
  if (!world.Pouch.has(unit)) return;
  for (const [kind, count] of Object.entries(spec.grenades))
    addGrenades(world, unit, entryOf(world.catalog.grenades, kind), count);
}

function joinSquad(world: World, unit: number): void {
  if (world.registry.count([world.Survivor]) <= WITH_PATH_PRIORITY) attach(world, unit, world.PathPriority);
  orderToFollow(world, unit, query(world, [world.PlayerControlled]).at(0) ?? unit);
}

function spawnUnit(world: World, template: Template, at: Point): number {
  const { Facing, Post, Position, catalog } = world;
  const specIndex = world.specOfTemplate[world.templateIndex.get(template) as number];
  const spec = world.specs[specIndex];
  const holdsWeapon = entryOf(catalog.weapons, spec.weapon).hands > 0;
  const unit = create(world, unitPrefab(spec, holdsWeapon, Boolean(template.patrol?.length)), template, at);
  world.Unit.spec[unit] = specIndex;
  world.Faction.index[unit] = world.factions.names.indexOf(spec.side);
  Facing.x[unit] = cosine(template.facing ?? 0);
  Facing.y[unit] = sine(template.facing ?? 0);
  buildBody(world, unit);
  if (world.Route.has(unit)) settle(world, unit);
  if (world.Survivor.has(unit)) joinSquad(world, unit);
  if (Post.has(unit)) {
    [Post.x[unit], Post.y[unit]] = [Position.x[unit], Position.y[unit]];
    [Post.facingX[unit], Post.facingY[unit]] = [Facing.x[unit], Facing.y[unit]];
  }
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
  const wanted = world.wanted.get(idOf(world, pickup));
  world.Pickup.count[pickup] = template.count ?? 1;
  if (wanted === undefined) return pickup;
  attach(world, pickup, world.Wanted);
  world.Wanted.index[pickup] = wanted;
  return pickup;
}

/** Makes an entity from one of `world.templates`. Returns `NOBODY` for a unit past the cap. */
export function spawn(world: World, template: Template, at: Point): number {
  switch (categoryOf(world.catalog, template.kind)) {
    case 'unit':
      return world.ids.size < CAPS.entities ? spawnUnit(world, template, at) : NOBODY;
    case 'prop':
      return spawnProp(world, template, at);
    case 'exit':
      return create(world, EXIT, template, at);
    default:
      return spawnPickup(world, template, at);
  }
}

/** A unit, prop or weapon of a kind, with no stats of its own. */
export const spawnKind = (world: World, kind: string, at: Point): number =>
  spawn(world, world.templateOfKind.get(kind) as Template, at);

/** Places the level's own entities, block by block, so that those who meet on the map lie together in memory. */
export function populate(world: World): void {
  const blockOf = ({ at: [x, y] }: EntityData) => (y >> BLOCK_BITS) * world.tiles.width + (x >> BLOCK_BITS);
  for (const entity of world.level.entities.toSorted((a, b) => blockOf(a) - blockOf(b)))
    spawn(world, entity, entity.at);
}
