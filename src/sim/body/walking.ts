import { MOVEMENT, NOISE } from '../../content/rules.ts';
import { TILE_KINDS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { Not, query } from '../core/entities.ts';
import { length, tileOf } from '../core/math.ts';
import { announce } from '../core/units.ts';
import { makeNoise } from '../space/noise.ts';
import { isHelpless, moveFactorOf } from '../status/statuses.ts';
import type { World } from '../world.ts';

export const isDodging = ({ Dodge, tick }: World, unit: number): boolean =>
  Dodge.has(unit) && tick < Dodge.endsAt[unit];

/** Tiles a tick at a plain walk, on dry ground. */
export const strideOf = (world: World, unit: number): number =>
  (world.WoundEffects.move[unit] * moveFactorOf(world, unit)) / TICKS_PER_SECOND;

function strideHere(world: World, unit: number): number {
  const { Position, tiles } = world;
  return strideOf(world, unit) * TILE_KINDS[tiles.at(tileOf(Position.x[unit]), tileOf(Position.y[unit]))].speed;
}

export function face({ Facing, Position }: World, unit: number, x: number, y: number): void {
  const distance = length(x - Position.x[unit], y - Position.y[unit]);
  if (distance === 0) return;
  Facing.x[unit] = (x - Position.x[unit]) / distance;
  Facing.y[unit] = (y - Position.y[unit]) / distance;
}

function paceOf(world: World, unit: number): number {
  const { Controls, Position } = world;
  if (world.Treating.has(unit)) return MOVEMENT.healingFactor;
  if (Controls.fire[unit]) return world.Gait.firingFactor[unit];
  if (!Controls.sprint[unit] || world.WoundEffects.noRun[unit]) return 1;
  if (world.NoisySprint.has(unit) && world.tick % MOVEMENT.sprintStepTicks === 0) {
    makeNoise(world, Position.x[unit], Position.y[unit], NOISE.sprint);
    announce(world, unit, 'sprint-step');
  }
  return MOVEMENT.sprintFactor;
}

/** Turns each unit's controls into a facing and a velocity. */
export function walkingSystem(world: World): void {
  const { Controls, Velocity, Standing, Airborne } = world;
  for (const unit of query(world, [Controls, Velocity, Standing, Not(Airborne)])) {
    Velocity.x[unit] = Velocity.y[unit] = 0;
    if (isHelpless(world, unit)) continue;
    if (Controls.aiming[unit]) face(world, unit, Controls.aimX[unit], Controls.aimY[unit]);
    const moving = length(Controls.moveX[unit], Controls.moveY[unit]);
    if (moving === 0) continue;
    const scale = (strideHere(world, unit) * paceOf(world, unit)) / Math.max(1, moving);
    Velocity.x[unit] = Controls.moveX[unit] * scale;
    Velocity.y[unit] = Controls.moveY[unit] * scale;
  }
}

/** A dodge goes the way one is moving, or else the way one faces. */
function startDodge(world: World, unit: number): void {
  const { Dodge, Controls, Facing, tick } = world;
  const moving = length(Controls.moveX[unit], Controls.moveY[unit]);
  Dodge.endsAt[unit] = tick + MOVEMENT.dodgeTicks;
  Dodge.readyAt[unit] = tick + MOVEMENT.dodgeRecharge;
  Dodge.x[unit] = moving > 0 ? Controls.moveX[unit] / moving : Facing.x[unit];
  Dodge.y[unit] = moving > 0 ? Controls.moveY[unit] / moving : Facing.y[unit];
  announce(world, unit, 'dodge');
}

/** Runs after walking, and takes its place for a unit in a dodge. */
export function dodgeSystem(world: World): void {
  const { Dodge, Controls, Velocity, Standing, Airborne } = world;
  for (const unit of query(world, [Dodge, Controls, Velocity, Standing, Not(Airborne)])) {
    if (isHelpless(world, unit)) continue;
    if (Controls.dodge[unit] && world.tick >= Dodge.readyAt[unit] && !world.WoundEffects.noRun[unit])
      startDodge(world, unit);
    if (!isDodging(world, unit)) continue;
    const speed = strideHere(world, unit) * MOVEMENT.dodgeFactor;
    Velocity.x[unit] = Dodge.x[unit] * speed;
    Velocity.y[unit] = Dodge.y[unit] * speed;
  }
}
