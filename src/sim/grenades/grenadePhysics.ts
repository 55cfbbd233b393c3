import type { GrenadeSpec } from '../../content/catalog.ts';
import { NOISE, THROWING, WORK } from '../../content/rules.ts';
import { STOPS, TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { createEntity, emit, idOf, query, referenceTo, resolve } from '../core/entities.ts';
import { isWithin, tileOf } from '../core/math.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { place } from '../space/movement.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { makeNoise } from '../space/noise.ts';
import { breakTile } from '../space/terrain.ts';
import { rayHit } from '../space/tileMap.ts';
import { canHarm } from '../status/aggression.ts';
import type { World } from '../world.ts';
import { burst } from './detonation.ts';
import { type Flight, isMoving, startFlight, stepFlight } from './flight.ts';

const touched = new Found();
const tileMet = rayHit();

function fly(world: World, flight: Flight): boolean {
  spend(world, WORK.flightStep);
  return stepFlight(world.tiles, flight);
}

/** Whether an impact grenade, once armed, has just struck a wall or one of the thrower's foes. */
function hasStruck(world: World, flight: Flight, bounced: boolean, thrower: number): boolean {
  if (flight.flown < THROWING.armsAfter) return false;
  if (bounced) return true;
  const { Position, Solid } = world;
  findNear(world, flight.x, flight.y, THROWING.radius, touched);
  return touched
    .all()
    .some(
      (body) =>
        canHarm(world, thrower, body) &&
        isWithin(Position.x[body] - flight.x, Position.y[body] - flight.y, Solid.radius[body] + THROWING.radius),
    );
}

/** The path that a throw would take if nothing moved: the hand, each bounce, and where it goes off. Changes nothing. */
export function predictThrow(world: World, unit: number, spec: GrenadeSpec, aim: Point): Point[] {
  const { Position, Fuse } = world;
  const flight = startFlight([Position.x[unit], Position.y[unit]], aim);
  const path: Point[] = [[flight.x, flight.y]];
  const ticks = Fuse.has(unit) ? Fuse.burstsAt[unit] - world.tick + 1 : Infinity;
  for (let tick = 0; tick < ticks && isMoving(flight); tick++) {
    const bounced = fly(world, flight);
    if (spec.trigger === 'impact' && hasStruck(world, flight, bounced, unit)) break;
    if (bounced && isMoving(flight)) path.push([flight.x, flight.y]);
  }
  return [...path, [flight.x, flight.y]];
}

/** The grenade in a unit's hand becomes an entity, and takes over the fuse if one is burning. */
export function launchGrenade(world: World, unit: number, spec: GrenadeSpec, aim: Point): void {
  const { Grenade, Position, Velocity, Explosive, Hazard, Faction, Fuse, BurstsOnImpact } = world;
  const flight = startFlight([Position.x[unit], Position.y[unit]], aim);
  const [landingX, landingY] = predictThrow(world, unit, spec, aim).at(-1) ?? aim;
  const trigger = Fuse.has(unit) ? Fuse : BurstsOnImpact;
  const grenade = createEntity(world, [Grenade, Position, Velocity, Explosive, Hazard, Faction, trigger]);
  place(world, grenade, flight.x, flight.y);
  Velocity.x[grenade] = flight.velocityX;
  Velocity.y[grenade] = flight.velocityY;
  Explosive.effect[grenade] = spec.index;
  Explosive.by[grenade] = referenceTo(world, unit);
  Hazard.x[grenade] = landingX;
  Hazard.y[grenade] = landingY;
  Faction.index[grenade] = Faction.index[unit];
  if (Fuse.has(unit)) Fuse.burstsAt[grenade] = Fuse.burstsAt[unit];
  emit(world, { type: 'throw', unit: idOf(world, unit), grenade: spec.kind });
}

function shatterGlass(world: World, fromX: number, fromY: number, x: number, y: number): void {
  const { tiles } = world;
  while (!tiles.isClear(fromX, fromY, x, y, STOPS.gas, tileMet) && tiles.kinds[tileMet.index] === TILE.glass)
    breakTile(world, tileMet.index);
  if (tiles.at(tileOf(x), tileOf(y)) === TILE.glass) breakTile(world, tiles.indexOf(tileOf(x), tileOf(y)));
}

function roll(world: World, grenade: number, flight: Flight): boolean {
  const { Grenade, Hazard, Position, Velocity } = world;
  const bounced = fly(world, flight);
  shatterGlass(world, Position.x[grenade], Position.y[grenade], flight.x, flight.y);
  Position.x[grenade] = flight.x;
  Position.y[grenade] = flight.y;
  Velocity.x[grenade] = flight.velocityX;
  Velocity.y[grenade] = flight.velocityY;
  Grenade.flown[grenade] = flight.flown;
  if (bounced || !isMoving(flight)) {
    Hazard.clatteredAt[grenade] = world.tick + 1;
    emit(world, { type: 'clatter', at: [flight.x, flight.y] });
    makeNoise(world, flight.x, flight.y, NOISE.grenadeLanding, null, true);
  }
  if (!isMoving(flight)) {
    // A door may have opened since the throw was predicted.
    Hazard.x[grenade] = flight.x;
    Hazard.y[grenade] = flight.y;
  }
  return bounced;
}

function moveGrenade(world: World, grenade: number): void {
  const { Grenade, Position, Velocity } = world;
  const [x, y] = [Position.x[grenade], Position.y[grenade]];
  const flight = {
    x,
    y,
    velocityX: Velocity.x[grenade],
    velocityY: Velocity.y[grenade],
    flown: Grenade.flown[grenade],
  };
  place(world, grenade, x, y);
  const bounced = isMoving(flight) && roll(world, grenade, flight);
  if (!world.BurstsOnImpact.has(grenade)) return;
  if (!isMoving(flight) || hasStruck(world, flight, bounced, resolve(world, world.Explosive.by[grenade])))
    burst(world, grenade);
}

export function grenadePhysicsSystem(world: World): void {
  const { Grenade, Position, Velocity, Explosive, Hazard } = world;
  forEachInBudget(world, query(world, [Grenade, Position, Velocity, Explosive, Hazard]), moveGrenade);
}
