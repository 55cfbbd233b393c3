import { MOVEMENT } from '../../content/rules.ts';
import { STOPS, TILE, TILE_KINDS } from '../../content/tiles.ts';
import { attach, detach, query } from '../core/entities.ts';
import { clamp, length, tileOf } from '../core/math.ts';
import type { World } from '../world.ts';
import { breakTile, openDoor } from './terrain.ts';

/** A step shorter than this share of the radius cannot carry a center into a wall. */
const SAFE_STEP = 0.8;
const TOUCHING = 1e-6;
const STILL = 0.002;

export function place({ Position }: World, eid: number, x: number, y: number): void {
  Position.x[eid] = Position.previousX[eid] = x;
  Position.y[eid] = Position.previousY[eid] = y;
}

/** Knocks a body away from a point, at `speed` tiles a tick. */
export function shove(world: World, body: number, fromX: number, fromY: number, speed: number): void {
  const { Position, Shoved } = world;
  const x = Position.x[body] - fromX;
  const y = Position.y[body] - fromY;
  const distance = length(x, y);
  if (distance === 0 || !world.Solid.has(body) || world.Immovable.has(body)) return;
  attach(world, body, Shoved);
  Shoved.x[body] = (x / distance) * speed;
  Shoved.y[body] = (y / distance) * speed;
}

/** Opens or breaks a tile that a body walks into, if it can. */
function giveWay(world: World, body: number, column: number, row: number): boolean {
  const { Position, Velocity, Smashes, tiles } = world;
  const heading = Velocity.x[body] * (column - Position.x[body]) + Velocity.y[body] * (row - Position.y[body]);
  const kind = tiles.at(column, row);
  if (heading <= 0) return false;
  if (Smashes.has(body) && !(TILE_KINDS[kind].stops & Smashes.allBut[body]))
    breakTile(world, tiles.indexOf(column, row));
  else if (kind === TILE.door) openDoor(world, tiles.indexOf(column, row));
  else return false;
  return true;
}

/** Pushes a body out of the tiles that it overlaps, and says whether it ended up clear of them. */
export function leaveWalls(world: World, body: number): boolean {
  const { Position, tiles } = world;
  const radius = world.Solid.radius[body];
  for (let pass = 0; pass < 6; pass++) {
    const x = Position.x[body];
    const y = Position.y[body];
    // The deepest tile goes first: taking a neighbor's corner first would snag on every seam of a flat wall.
    let nearest = (radius - TOUCHING) * (radius - TOUCHING);
    let found = false;
    let wallColumn = 0;
    let wallRow = 0;
    for (let row = tileOf(y - radius), bottom = tileOf(y + radius); row <= bottom; row++)
      for (let column = tileOf(x - radius), right = tileOf(x + radius); column <= right; column++) {
        if (!(tiles.stopsAt(column, row) & STOPS.walking)) continue;
        const gapX = Math.max(0, Math.abs(x - column) - 0.5);
        const gapY = Math.max(0, Math.abs(y - row) - 0.5);
        if (gapX * gapX + gapY * gapY >= nearest) continue;
        nearest = gapX * gapX + gapY * gapY;
        found = true;
        wallColumn = column;
        wallRow = row;
      }
    if (!found) return true;
    if (giveWay(world, body, wallColumn, wallRow)) continue;
    if (nearest === 0) return false;
    const edgeX = clamp(x, wallColumn - 0.5, wallColumn + 0.5);
    const edgeY = clamp(y, wallRow - 0.5, wallRow + 0.5);
    const scale = radius / Math.sqrt(nearest);
    Position.x[body] = edgeX + (x - edgeX) * scale;
    Position.y[body] = edgeY + (y - edgeY) * scale;
  }
  return false;
}

/** Moves a body, sliding along walls. A step that would leave it wedged is not taken. */
export function slide(world: World, body: number, byX: number, byY: number): void {
  const { Position, tiles } = world;
  const steps = Math.ceil(length(byX, byY) / (Math.min(0.5, world.Solid.radius[body]) * SAFE_STEP)) || 1;
  for (let step = 0; step < steps; step++) {
    const fromX = Position.x[body];
    const fromY = Position.y[body];
    Position.x[body] += byX / steps;
    Position.y[body] += byY / steps;
    const clear = leaveWalls(world, body);
    const x = Position.x[body];
    const y = Position.y[body];
    const sameTile = tileOf(x) === tileOf(fromX) && tileOf(y) === tileOf(fromY);
    if (clear && (sameTile || tiles.isClear(fromX, fromY, x, y, STOPS.walking))) continue;
    Position.x[body] = fromX;
    Position.y[body] = fromY;
    return;
  }
}

export function movementSystem(world: World): void {
  const { Position, Velocity, Solid, Airborne } = world;
  for (const body of query(world, [Position, Velocity, Solid])) {
    Position.previousX[body] = Position.x[body];
    Position.previousY[body] = Position.y[body];
    const byX = Velocity.x[body];
    const byY = Velocity.y[body];
    if (byX === 0 && byY === 0) continue;
    if (Airborne.has(body)) {
      Position.x[body] += byX;
      Position.y[body] += byY;
    } else slide(world, body, byX, byY);
  }
}

export function shoveSystem(world: World): void {
  const { Shoved, Solid } = world;
  for (const body of query(world, [Shoved, Solid])) {
    slide(world, body, Shoved.x[body], Shoved.y[body]);
    Shoved.x[body] *= MOVEMENT.shoveKept;
    Shoved.y[body] *= MOVEMENT.shoveKept;
    if (length(Shoved.x[body], Shoved.y[body]) < STILL) detach(world, body, Shoved);
  }
}
