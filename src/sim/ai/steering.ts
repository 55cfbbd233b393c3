import { TACTICS } from '../../content/rules.ts';
import { strideOf } from '../body/walking.ts';
import { NOBODY, Not, query, resolveStanding } from '../core/entities.ts';
import { aimAt } from '../core/units.ts';
import { hasWorkLeft } from '../core/work.ts';
import { PHASE } from '../monsters/components.ts';
import { kindsFearedBy } from '../space/clouds.ts';
import { followRoute, isUnderWay } from '../space/routes.ts';
import { isBlinded, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { MODE, MOOD } from './components.ts';
import { feelsThreatened, seemsSafe } from './hazards.ts';

/** How far ahead a unit looks before it steps toward a live grenade or a fire. */
const LOOK_AHEAD = 0.5;

function walk(world: World, unit: number): void {
  const { Controls, Mind, Position } = world;
  followRoute(world, unit, Math.min(1, Mind.pace[unit]), strideOf(world, unit));
  Controls.sprint[unit] = Number(Mind.pace[unit] > 1);
  if (Mind.mode[unit] === MODE.fleeing || !hasWorkLeft(world)) return;
  if (kindsFearedBy(world, unit) === 0 && !feelsThreatened(world, unit)) return;
  const ahead = LOOK_AHEAD / Math.min(1, Mind.pace[unit]);
  if (
    !seemsSafe(
      world,
      unit,
      Position.x[unit] + Controls.moveX[unit] * ahead,
      Position.y[unit] + Controls.moveY[unit] * ahead,
    )
  )
    Controls.moveX[unit] = Controls.moveY[unit] = 0;
}

/** With no foe to aim at: at what it suspects, where it walks, or the way that its post faces. */
function look(world: World, unit: number): void {
  const { Controls, Mind, Post, Position, Senses } = world;
  const x = Position.x[unit];
  const y = Position.y[unit];
  const walking = Controls.moveX[unit] !== 0 || Controls.moveY[unit] !== 0;
  const intent =
    Mind.watching[unit] && Mind.mode[unit] !== MODE.fleeing && !(walking && Mind.mode[unit] === MODE.searching);
  if (intent) aimAt(world, unit, Senses.knownX[unit], Senses.knownY[unit]);
  else if (walking) aimAt(world, unit, x + Controls.moveX[unit], y + Controls.moveY[unit]);
  else if (Senses.mood[unit] === MOOD.calm && Mind.mode[unit] === MODE.routine && Post.has(unit))
    aimAt(world, unit, x + Post.facingX[unit], y + Post.facingY[unit]);
  else Controls.aiming[unit] = 0;
}

/** The foe in sight, unless the unit is running, which takes all its attention. */
export function foeToFace(world: World, unit: number): number {
  const { Senses, Mind } = world;
  if (!Senses.sees[unit] || isBlinded(world, unit) || (Mind.pace[unit] > 1 && isUnderWay(world, unit))) return NOBODY;
  return Mind.mode[unit] === MODE.routed ? NOBODY : resolveStanding(world, Senses.target[unit]);
}

/** A laser stops tracking just before the shot, so that the foe can step out of it. */
const isLaserLocked = ({ Sniper, tick }: World, unit: number) =>
  Sniper.has(unit) && Sniper.laserEndsAt[unit] > 0 && tick >= Sniper.laserEndsAt[unit] - TACTICS.laserLock;

function steer(world: World, unit: number): void {
  const { Controls, CardPlay, Position } = world;
  Controls.fire[unit] = Controls.moveX[unit] = Controls.moveY[unit] = 0;
  if (isHelpless(world, unit) || (CardPlay.has(unit) && CardPlay.phase[unit] > PHASE.moving)) {
    Controls.aiming[unit] = 0;
    return;
  }
  if (isUnderWay(world, unit)) walk(world, unit);
  const foe = foeToFace(world, unit);
  if (foe === NOBODY) look(world, unit);
  else if (!isLaserLocked(world, unit)) aimAt(world, unit, Position.x[foe], Position.y[foe]);
}

/** Every tick, turns where each unit has decided to go and to look into the same controls that a player has. */
export function steeringSystem(world: World): void {
  const { Mind, Route, Controls, Standing, PlayerControlled } = world;
  for (const unit of query(world, [Mind, Route, Controls, Standing, Not(PlayerControlled)])) steer(world, unit);
}
