import type { GrenadeSpec } from '../../content/catalog.ts';
import { THROWING } from '../../content/rules.ts';
import { STOPS, TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { createEntity, emit, entitiesWith, idOf, referenceTo, remove, resolve } from '../core/entities.ts';
import { isWithin, tileOf } from '../core/math.ts';
import { place } from '../space/movement.ts';
import { findNear } from '../space/neighbors.ts';
import { breakTile } from '../space/terrain.ts';
import { canHarm } from '../status/aggression.ts';
import type { World } from '../world.ts';
import { detonate } from './detonation.ts';
import { Flight, traceFlight } from './flight.ts';

/** Whether an impact grenade, once armed, has just struck a wall or one of the thrower's foes. */
function hasStruck(world: World, flight: Flight, spec: GrenadeSpec, thrower: number): boolean {
  if (spec.trigger !== 'impact' || flight.flown < THROWING.armsAfter) return false;
  if (flight.bounced) return true;
  const { Position, Solid } = world;
  const count = findNear(world, flight.x, flight.y, THROWING.radius);
  return world.neighbors.found
    .subarray(0, count)
    .some(
      (body) =>
        canHarm(world, thrower, body) &&
        isWithin(Position.x[body] - flight.x, Position.y[body] - flight.y, Solid.radius[body] + THROWING.radius),
    );
}

/** The path that a throw would take if nothing moved, from the hand to where it goes off. Changes nothing. */
export function predictThrow(world: World, unit: number, spec: GrenadeSpec, aim: Point, fuseTicks = Infinity): Point[] {
  const flight = new Flight(world.tiles, [world.Position.x[unit], world.Position.y[unit]], aim);
  return traceFlight(flight, fuseTicks, () => hasStruck(world, flight, spec, unit));
}

export function launchGrenade(world: World, unit: number, spec: GrenadeSpec, aim: Point, burstsAt: number): void {
  const { Grenade, Hazard, Position } = world;
  const from: Point = [Position.x[unit], Position.y[unit]];
  const [landingX, landingY] =
    predictThrow(world, unit, spec, aim, burstsAt ? burstsAt - world.tick + 1 : Infinity).at(-1) ?? from;
  const grenade = createEntity(world, Position, Grenade, Hazard);
  place(world, grenade, ...from);
  Grenade.kind[grenade] = Hazard.effect[grenade] = spec.index;
  Grenade.thrower[grenade] = referenceTo(world, unit);
  Grenade.side[grenade] = world.Unit.side[unit];
  Grenade.burstsAt[grenade] = burstsAt;
  Hazard.x[grenade] = landingX;
  Hazard.y[grenade] = landingY;
  world.flights.set(grenade, new Flight(world.tiles, from, aim));
  emit(world, { type: 'throw', unit: idOf(world, unit), grenade: spec.kind });
}

function shatterGlass(world: World, fromX: number, fromY: number, x: number, y: number): void {
  const { tiles } = world;
  while (!tiles.isClear(fromX, fromY, x, y, STOPS.gas) && tiles.kinds[tiles.hitIndex] === TILE.glass)
    breakTile(world, tiles.hitIndex);
  if (tiles.at(tileOf(x), tileOf(y)) === TILE.glass) breakTile(world, tiles.indexOf(tileOf(x), tileOf(y)));
}

function roll(world: World, grenade: number, flight: Flight): void {
  const { Grenade, Hazard, Position } = world;
  flight.step();
  shatterGlass(world, Position.x[grenade], Position.y[grenade], flight.x, flight.y);
  Position.x[grenade] = flight.x;
  Position.y[grenade] = flight.y;
  Grenade.velocityX[grenade] = flight.velocityX;
  Grenade.velocityY[grenade] = flight.velocityY;
  Grenade.flown[grenade] = flight.flown;
  if (flight.bounced || !flight.moving) {
    Hazard.clatteredAt[grenade] = world.tick + 1;
    emit(world, { type: 'clatter', at: [flight.x, flight.y] });
  }
  if (flight.moving) return;
  // A door may have opened since the throw was predicted.
  Hazard.x[grenade] = flight.x;
  Hazard.y[grenade] = flight.y;
  world.flights.delete(grenade);
}

export function grenadePhysicsSystem(world: World): void {
  const { Grenade, Position } = world;
  for (const grenade of entitiesWith(world, Grenade)) {
    const spec = world.catalog.grenades.list[Grenade.kind[grenade]];
    const thrower = resolve(world, Grenade.thrower[grenade]);
    const flight = world.flights.get(grenade);
    place(world, grenade, Position.x[grenade], Position.y[grenade]);
    if (flight) roll(world, grenade, flight);
    const bursts =
      spec.trigger === 'fuse'
        ? world.tick >= Grenade.burstsAt[grenade]
        : !flight?.moving || hasStruck(world, flight, spec, thrower);
    if (!bursts) continue;
    world.flights.delete(grenade);
    remove(world, grenade);
    detonate(world, spec, Position.x[grenade], Position.y[grenade], thrower);
  }
}
