import { categoryOf, entryOf } from '../../content/catalog.ts';
import { CAPS, PROP_RADIUS, WEIGHT } from '../../content/rules.ts';
import type { UnitStats } from '../../content/schema.ts';
import { PARTS, ZONES } from '../../content/vocabulary.ts';
import type { EntityData } from '../../level/schema.ts';
import { pipsOf } from '../body/care.ts';
import { standUp } from '../body/health.ts';
import { addWound, refreshWoundEffects, zoneSlot } from '../body/wounds.ts';
import { ENEMY, SQUAD } from '../core/components.ts';
import { attach, createEntity, NOBODY } from '../core/entities.ts';
import { cosine, sine } from '../core/math.ts';
import { compileUnit, specOf } from '../core/units.ts';
import { addGrenades } from '../grenades/throwing.ts';
import { place, slide } from '../space/movement.ts';
import { equip } from '../weapons/loadout.ts';
import type { World } from '../world.ts';

function name(world: World, eid: number, { id, kind }: EntityData): void {
  let unique = id;
  while (unique === undefined || world.byId.has(unique)) unique = `${id ?? kind}#${++world.mission.serial}`;
  world.ids.set(eid, unique);
  world.byId.set(unique, eid);
}

function specIndexFor(world: World, kind: string, stats: UnitStats): number {
  const key = kind + JSON.stringify(stats);
  let index = world.specIndex.get(key);
  if (index === undefined) {
    index = world.specs.push(compileUnit(world.catalog, kind, stats)) - 1;
    world.specIndex.set(key, index);
  }
  return index;
}

function buildBody(world: World, unit: number): void {
  const spec = specOf(world, unit);
  standUp(world, unit, spec.hp);
  world.Health.weaponStruck[unit] = -1;
  for (const zone of ZONES) world.Armor.value[zoneSlot(unit, zone)] = spec.armor[zone];
  for (const { zone, severity } of spec.wounds) addWound(world, unit, zone, severity);
  refreshWoundEffects(world, unit);
  pipsOf(world, unit).set(PARTS.map((part) => spec.pips[part]));
  world.Aggression.masked[unit] = Number(spec.mask);
  world.Care.medkits[unit] = spec.medkits;
  equip(world, unit);
  for (const [kind, count] of Object.entries(spec.grenades))
    addGrenades(world, unit, entryOf(world.catalog.grenades, kind), count);
}

function spawnUnit(world: World, entity: EntityData): number {
  const { kind, id: _id, count: _count, at, facing = 0, patrol, ...stats } = entity;
  const { Unit, Facing, Mind, Position } = world;
  const unit = createEntity(
    world,
    Unit,
    Position,
    Facing,
    world.Controls,
    world.Route,
    world.StatusEffects,
    world.Aggression,
    world.Health,
    world.Armor,
    world.WoundEffects,
    world.Gait,
    world.Care,
    world.Weapons,
    world.Pouch,
    world.Senses,
    Mind,
  );
  name(world, unit, entity);
  Unit.spec[unit] = specIndexFor(world, kind, stats);
  const spec = specOf(world, unit);
  Unit.side[unit] = spec.side === 'squad' ? SQUAD : ENEMY;
  if (spec.monster) attach(world, unit, world.Monster);
  if (spec.side === 'squad') {
    attach(world, unit, world.Orders);
    attach(world, unit, world.CalledShot);
    world.squad.members.push(unit);
  } else world.mission.enemiesStanding++;

  place(world, unit, ...at);
  buildBody(world, unit);
  // A monster placed on a tile next to a wall overlaps it.
  if (spec.ai !== 'off') slide(world, unit, 0, 0);
  place(world, unit, Position.x[unit], Position.y[unit]);
  Mind.postX[unit] = Position.x[unit];
  Mind.postY[unit] = Position.y[unit];
  Mind.postFacingX[unit] = Facing.x[unit] = cosine(facing);
  Mind.postFacingY[unit] = Facing.y[unit] = sine(facing);
  if (patrol?.length) world.patrols.set(unit, patrol);
  else world.patrols.delete(unit);
  return unit;
}

function makeProp(world: World, eid: number, kind: string): void {
  const { Solid, Fragile, catalog } = world;
  const { hp, explodes } = entryOf(catalog.props, kind);
  for (const component of [world.Prop, Solid, Fragile]) attach(world, eid, component);
  Solid.radius[eid] = PROP_RADIUS;
  Solid.lightness[eid] = 1 / (PROP_RADIUS * PROP_RADIUS * WEIGHT.prop);
  Fragile.hp[eid] = hp;
  Fragile.effect[eid] = entryOf(catalog.grenades, explodes).index;
  world.neighbors.stale = true;
}

export const thingKindOf = (world: World, thing: number): string => world.thingKinds[world.Thing.kind[thing]];

/** Puts any entity of a level into the world. Returns `NOBODY` for a unit past the cap. */
export function spawn(world: World, entity: EntityData): number {
  const category = categoryOf(world.catalog, entity.kind);
  if (category === 'unit') return world.ids.size < CAPS.entities ? spawnUnit(world, entity) : NOBODY;
  const thing = createEntity(world, world.Position, world.Thing);
  name(world, thing, entity);
  place(world, thing, ...entity.at);
  if (!world.thingKinds.includes(entity.kind)) world.thingKinds.push(entity.kind);
  world.Thing.kind[thing] = world.thingKinds.indexOf(entity.kind);
  if (category === 'prop') makeProp(world, thing, entity.kind);
  else if (category === 'exit') attach(world, thing, world.Exit);
  else {
    attach(world, thing, world.Pickup);
    world.Pickup.count[thing] = entity.count ?? 1;
  }
  return thing;
}
