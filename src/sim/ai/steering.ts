import { TACTICS } from '../../content/rules.ts';
import { strideOf } from '../body/walking.ts';
import { entitiesWith, NOBODY, resolveStanding } from '../core/entities.ts';
import { aimAt, specOf } from '../core/units.ts';
import { PHASE } from '../monsters/components.ts';
import { followRoute, isUnderWay } from '../space/routes.ts';
import { holdsGrudge, isBlinded, isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { attack, attackBlindly } from './attacking.ts';
import { MODE, MOOD } from './components.ts';
import { workThrow } from './grenadier.ts';
import { feelsThreatened, seemsSafe } from './hazards.ts';

/** How far ahead a unit looks before it steps toward a live grenade. */
const LOOK_AHEAD = 0.5;

function walk(world: World, unit: number): void {
  const { Controls, Mind, Position } = world;
  followRoute(world, unit, Math.min(1, Mind.pace[unit]), strideOf(world, unit));
  Controls.sprint[unit] = Number(Mind.pace[unit] > 1);
  if (Mind.mode[unit] === MODE.fleeing || !feelsThreatened(world, unit)) return;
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
  const { Controls, Mind, Position, Senses } = world;
  const x = Position.x[unit];
  const y = Position.y[unit];
  const walking = Controls.moveX[unit] !== 0 || Controls.moveY[unit] !== 0;
  const intent =
    Mind.watching[unit] && Mind.mode[unit] !== MODE.fleeing && !(walking && Mind.mode[unit] === MODE.searching);
  if (intent) aimAt(world, unit, Senses.knownX[unit], Senses.knownY[unit]);
  else if (walking) aimAt(world, unit, x + Controls.moveX[unit], y + Controls.moveY[unit]);
  else if (Senses.mood[unit] === MOOD.calm && Mind.mode[unit] === MODE.routine && !world.patrols.has(unit))
    aimAt(world, unit, x + Mind.postFacingX[unit], y + Mind.postFacingY[unit]);
  else Controls.aiming[unit] = 0;
}

function steer(world: World, unit: number): void {
  const { Controls, Mind, Senses, Position } = world;
  const { monster } = specOf(world, unit);
  Controls.fire[unit] = Controls.reload[unit] = Controls.moveX[unit] = Controls.moveY[unit] = 0;
  if (Mind.releaseAt[unit]) return workThrow(world, unit);
  if (isHelpless(world, unit) || (monster && world.Monster.phase[unit] > PHASE.moving)) {
    Controls.aiming[unit] = Mind.laserEndsAt[unit] = 0;
    return;
  }
  if (isUnderWay(world, unit)) walk(world, unit);

  const running = Mind.pace[unit] > 1 && isUnderWay(world, unit);
  const blind = isBlinded(world, unit);
  const foe = Senses.sees[unit] && !running && !blind ? resolveStanding(world, Senses.target[unit]) : NOBODY;
  if (foe !== NOBODY) return monster ? aimAt(world, unit, Position.x[foe], Position.y[foe]) : attack(world, unit, foe);
  Mind.laserEndsAt[unit] = 0;
  if (blind && !monster && holdsGrudge(world, unit) && world.tick - world.Health.hurtAt[unit] < TACTICS.guessTicks)
    attackBlindly(world, unit);
  else look(world, unit);
}

/** Every tick, turns what each unit has decided into the same controls that a player has. */
export function steeringSystem(world: World): void {
  for (const unit of entitiesWith(world, world.Standing))
    if (unit !== world.squad.steered && specOf(world, unit).ai !== 'off') steer(world, unit);
}
