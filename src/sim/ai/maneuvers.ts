// Places worth going to in a fight. Each function sends the unit there, or returns false if there is none.

import { SHOOTING, TACTICS } from '../../content/rules.ts';
import { STOPS, TILE } from '../../content/tiles.ts';
import { cosine, isWithin, length, sine, tileOf } from '../core/math.ts';
import { Found, findNear } from '../space/neighbors.ts';
import { canReach, canWalkStraight, headFor, headForNearest, maySearch } from '../space/routes.ts';
import { rayHit } from '../space/tileMap.ts';
import type { World } from '../world.ts';

const TAKEN = 0.6;
const TOO_CLOSE_FOR_COVER = 3;

const atPlace = new Found();
const tileMet = rayHit();

export function isTaken(world: World, unit: number, x: number, y: number): boolean {
  const { Position } = world;
  findNear(world, x, y, TAKEN, atPlace);
  return atPlace.all().some((body) => body !== unit && isWithin(Position.x[body] - x, Position.y[body] - y, TAKEN));
}

/** Whether low cover shields a place from the foe that the unit knows of. */
export function hasLowCover({ Senses, tiles }: World, unit: number, x: number, y: number): boolean {
  const offsetX = Senses.knownX[unit] - x;
  const offsetY = Senses.knownY[unit] - y;
  const distance = length(offsetX, offsetY);
  if (distance < TOO_CLOSE_FOR_COVER) return false;
  const open = tiles.reach(x, y, offsetX / distance, offsetY / distance, SHOOTING.coverDepth, STOPS.walking, tileMet);
  return open < SHOOTING.coverDepth && tiles.kinds[tileMet.index] === TILE.cover;
}

/** A spot behind low cover, with a shot at the foe. */
export function takeLowCover(world: World, unit: number, range: number): boolean {
  const { Senses, tiles } = world;
  const foeX = Senses.knownX[unit];
  const foeY = Senses.knownY[unit];
  const suits = (x: number, y: number) =>
    hasLowCover(world, unit, x, y) &&
    isWithin(foeX - x, foeY - y, range) &&
    tiles.isClear(x, y, foeX, foeY, STOPS.sight) &&
    !isTaken(world, unit, x, y);
  return maySearch(world, unit) && headForNearest(world, unit, TACTICS.coverWalk, suits);
}

/** Whether no part of a unit standing at a place shows to the foe that it knows of. */
export function isHidden({ Senses, Solid, tiles }: World, unit: number, x: number, y: number): boolean {
  const foeX = Senses.knownX[unit];
  const foeY = Senses.knownY[unit];
  const scale = (Solid.radius[unit] * 1.3) / (length(foeX - x, foeY - y) || 1);
  const sideX = (y - foeY) * scale;
  const sideY = (foeX - x) * scale;
  const shows = (atX: number, atY: number) => tiles.isClear(foeX, foeY, atX, atY, STOPS.sight);
  return !shows(x, y) && !shows(x + sideX, y + sideY) && !shows(x - sideX, y - sideY);
}

export function hide(world: World, unit: number, maxWalk: number): boolean {
  return maySearch(world, unit) && headForNearest(world, unit, maxWalk, (x, y) => isHidden(world, unit, x, y));
}

/** A spot some way around the foe, `range` from it and in sight of it. */
export function flank(world: World, unit: number, range: number): boolean {
  const { Senses, Position, tiles } = world;
  const foeX = Senses.knownX[unit];
  const foeY = Senses.knownY[unit];
  const offsetX = Position.x[unit] - foeX;
  const offsetY = Position.y[unit] - foeY;
  const scale = Math.min(1, range / (length(offsetX, offsetY) || 1));
  const first = world.dice.chance(0.5) ? TACTICS.flankDegrees : -TACTICS.flankDegrees;
  for (const degrees of [first, -first]) {
    const x = tileOf(foeX + (offsetX * cosine(degrees) - offsetY * sine(degrees)) * scale);
    const y = tileOf(foeY + (offsetX * sine(degrees) + offsetY * cosine(degrees)) * scale);
    if (!canReach(world, unit, x, y, 0) || !tiles.isClear(x, y, foeX, foeY, STOPS.sight)) continue;
    headFor(world, unit, x, y);
    return true;
  }
  return false;
}

/** A few steps in a straight line, at one of these angles from straight away from a place: by default, its foe's. */
export function stepAside(
  world: World,
  unit: number,
  distance: number,
  angles: readonly number[],
  fromX = world.Senses.knownX[unit],
  fromY = world.Senses.knownY[unit],
): boolean {
  const { Position } = world;
  const offsetX = Position.x[unit] - fromX;
  const offsetY = Position.y[unit] - fromY;
  const scale = distance / (length(offsetX, offsetY) || 1);
  for (const degrees of angles) {
    const x = Position.x[unit] + (offsetX * cosine(degrees) - offsetY * sine(degrees)) * scale;
    const y = Position.y[unit] + (offsetX * sine(degrees) + offsetY * cosine(degrees)) * scale;
    if (!canWalkStraight(world, unit, x, y)) continue;
    headFor(world, unit, x, y);
    return true;
  }
  return false;
}

const AWAY = [0, 40, -40, 80, -80];

export const backOff = (world: World, unit: number, fromX?: number, fromY?: number): boolean =>
  stepAside(world, unit, TACTICS.backOffStep, AWAY, fromX, fromY);
