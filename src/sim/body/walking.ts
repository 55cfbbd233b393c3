import { MOVEMENT, NOISE } from '../../content/rules.ts';
import { TILE_KINDS } from '../../content/tiles.ts';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import { SQUAD } from '../core/components.ts';
import { entitiesWith } from '../core/entities.ts';
import { length, tileOf } from '../core/math.ts';
import { announce } from '../core/units.ts';
import { makeNoise } from '../space/noise.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { isBusyWithCare } from './care.ts';

export const isDodging = (world: World, unit: number): boolean => world.tick < world.Gait.dodgeEndsAt[unit];

/** Tiles a tick at a plain walk, on dry ground. */
export const strideOf = (world: World, unit: number): number => world.WoundEffects.move[unit] / TICKS_PER_SECOND;

export function face({ Facing, Position }: World, unit: number, x: number, y: number): void {
  const distance = length(x - Position.x[unit], y - Position.y[unit]);
  if (distance === 0) return;
  Facing.x[unit] = (x - Position.x[unit]) / distance;
  Facing.y[unit] = (y - Position.y[unit]) / distance;
}

/** A dodge goes the way one is moving, or else the way one faces. */
function startDodge(world: World, unit: number, moving: number): void {
  const { Gait, Controls, Facing, tick } = world;
  Gait.dodgeEndsAt[unit] = tick + MOVEMENT.dodgeTicks;
  Gait.dodgeReadyAt[unit] = tick + MOVEMENT.dodgeRecharge;
  Gait.dodgeX[unit] = moving > 0 ? Controls.moveX[unit] / moving : Facing.x[unit];
  Gait.dodgeY[unit] = moving > 0 ? Controls.moveY[unit] / moving : Facing.y[unit];
  announce(world, unit, 'dodge');
}

function paceOf(world: World, unit: number): number {
  const { Controls, Position } = world;
  if (isBusyWithCare(world, unit)) return MOVEMENT.healingFactor;
  if (Controls.fire[unit]) return world.Gait.firingFactor[unit];
  if (!Controls.sprint[unit] || world.WoundEffects.noRun[unit]) return 1;
  if (world.Unit.side[unit] === SQUAD && world.tick % MOVEMENT.sprintStepTicks === 0) {
    makeNoise(world, Position.x[unit], Position.y[unit], NOISE.sprint);
    announce(world, unit, 'sprint-step');
  }
  return MOVEMENT.sprintFactor;
}

/** Turns each unit's controls into a facing and a velocity. */
export function walkingSystem(world: World): void {
  const { Controls, Gait, Position, Solid, tiles } = world;
  for (const unit of entitiesWith(world, world.Standing)) {
    if (Solid.airborne[unit]) continue;
    Solid.velocityX[unit] = Solid.velocityY[unit] = 0;
    if (isHelpless(world, unit)) continue;
    if (Controls.aiming[unit]) face(world, unit, Controls.aimX[unit], Controls.aimY[unit]);

    const moving = length(Controls.moveX[unit], Controls.moveY[unit]);
    if (Controls.dodge[unit] && world.tick >= Gait.dodgeReadyAt[unit] && !world.WoundEffects.noRun[unit])
      startDodge(world, unit, moving);
    const dodging = isDodging(world, unit);
    if (moving === 0 && !dodging) continue;

    const stride =
      strideOf(world, unit) * TILE_KINDS[tiles.at(tileOf(Position.x[unit]), tileOf(Position.y[unit]))].speed;
    const scale = dodging ? stride * MOVEMENT.dodgeFactor : (stride * paceOf(world, unit)) / Math.max(1, moving);
    Solid.velocityX[unit] = (dodging ? Gait.dodgeX[unit] : Controls.moveX[unit]) * scale;
    Solid.velocityY[unit] = (dodging ? Gait.dodgeY[unit] : Controls.moveY[unit]) * scale;
  }
}
