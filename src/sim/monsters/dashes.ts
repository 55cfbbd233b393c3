// Charges, leaps and lunges: the moves that a monster makes at more than a walk.
import { MAULING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { strideOf } from '../body/walking.ts';
import { entitiesWith, resolveStanding } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { NO_NODE } from '../space/lattice.ts';
import { shove } from '../space/movement.ts';
import { bodiesExposedTo, distanceBetween } from '../space/neighbors.ts';
import { latticeOf } from '../space/routes.ts';
import { isHelpless } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { PHASE } from './components.ts';
import { cardOf, enterPhase } from './decks.ts';
import { commitToward } from './monsterAttack.ts';

/** How near a dashing monster must come to a body to bowl it aside, or to its target to stop. */
const BRUSH = 0.6;

/** Starts a charge, if only what it can smash lies in the way. */
export function tryCharge(world: World, monster: number, x: number, y: number): boolean {
  const { Position, Solid, tiles } = world;
  if (world.WoundEffects.noRun[monster]) return false;
  const distance = length(x - Position.x[monster], y - Position.y[monster]);
  const share = Math.max(0, 1 - (Solid.radius[monster] + BRUSH) / (distance || 1));
  const stopX = Position.x[monster] + (x - Position.x[monster]) * share;
  const stopY = Position.y[monster] + (y - Position.y[monster]) * share;
  if (!tiles.isWideClear(Position.x[monster], Position.y[monster], stopX, stopY, Solid.radius[monster], STOPS.charge))
    return false;
  commitToward(world, monster, x, y);
  enterPhase(world, monster, PHASE.crouching, MAULING.dashWindupTicks);
  return true;
}

/** Starts a leap over low cover and other bodies, if there is room to land beside the place. */
export function tryLeap(world: World, monster: number, x: number, y: number): boolean {
  const { Position, Solid, Monster, tiles } = world;
  if (world.WoundEffects.noRun[monster]) return false;
  const fromX = Position.x[monster];
  const fromY = Position.y[monster];
  const radius = Solid.radius[monster];
  const distance = length(x - fromX, y - fromY);
  const range = (MAULING.leapRange * world.WoundEffects.move[monster]) / (specOf(world, monster).move || 1);
  const share = Math.min(range, distance - radius - BRUSH) / distance;
  if (!(share > 0)) return false;
  const lattice = latticeOf(world, monster);
  const node = lattice.nodeNear(fromX + (x - fromX) * share, fromY + (y - fromY) * share);
  if (node === NO_NODE || !tiles.isWideClear(fromX, fromY, lattice.xOf(node), lattice.yOf(node), radius, STOPS.gas))
    return false;
  Monster.markX[monster] = lattice.xOf(node);
  Monster.markY[monster] = lattice.yOf(node);
  if (!hasRoomToLand(world, monster)) return false;
  commitToward(world, monster, x, y);
  enterPhase(world, monster, PHASE.crouching, MAULING.dashWindupTicks);
  return true;
}

/** A path node may hold crates, which a walking monster smashes but a leaping one would land in. */
function hasRoomToLand({ Monster, Solid, tiles }: World, monster: number): boolean {
  const x = Monster.markX[monster];
  const y = Monster.markY[monster];
  const radius = Solid.radius[monster];
  return tiles.isWideClear(x - radius + 0.02, y, x + radius - 0.02, y, radius, STOPS.walking);
}

function dash(world: World, monster: number, speed: number): void {
  const { Monster, Solid, Position } = world;
  Solid.velocityX[monster] = Monster.directionX[monster] * speed;
  Solid.velocityY[monster] = Monster.directionY[monster] * speed;
  const x = Position.x[monster];
  const y = Position.y[monster];
  for (const body of bodiesExposedTo(world, x, y, Solid.radius[monster] + BRUSH, STOPS.sight))
    if (!world.Standing.on[body]) shove(world, body, x, y, MAULING.propShove);
}

function charge(world: World, monster: number): void {
  const target = resolveStanding(world, world.Monster.target[monster]);
  const caught =
    target &&
    distanceBetween(world, monster, target) < world.Solid.radius[monster] + world.Solid.radius[target] + BRUSH;
  if (caught || world.tick >= world.Monster.phaseEndsAt[monster]) enterPhase(world, monster, PHASE.idle);
  else dash(world, monster, strideOf(world, monster) * MAULING.chargeFactor);
}

function leap(world: World, monster: number): void {
  const { Monster, Solid, Position } = world;
  const ticksLeft = Monster.phaseEndsAt[monster] - world.tick;
  Solid.airborne[monster] = Solid.passesBodies[monster] = Number(ticksLeft > 0);
  Solid.velocityX[monster] = ticksLeft > 0 ? (Monster.markX[monster] - Position.x[monster]) / ticksLeft : 0;
  Solid.velocityY[monster] = ticksLeft > 0 ? (Monster.markY[monster] - Position.y[monster]) / ticksLeft : 0;
  if (ticksLeft <= 0) enterPhase(world, monster, PHASE.idle);
}

/** In the last moments of its wind-up, a lunging monster runs down its own wedge. */
function lunge(world: World, monster: number): void {
  const { lunge, splash, reach } = cardOf(world, monster);
  const { ai, move } = specOf(world, monster);
  if (!lunge || splash || ai !== 'on' || world.Monster.phaseEndsAt[monster] - world.tick >= MAULING.lungeTicks) return;
  // Shoving its victims aside would carry them out of the area just before the strike.
  world.Solid.passesBodies[monster] = 1;
  const fitness = world.WoundEffects.move[monster] / (move || 1);
  dash(world, monster, (Math.max(0, reach - world.Solid.radius[monster]) * fitness) / MAULING.lungeTicks);
}

/** Runs after walking, and takes its place for a monster in a dash. */
export function dashSystem(world: World): void {
  const { Monster } = world;
  for (const monster of entitiesWith(world, Monster)) {
    const phase = Monster.phase[monster];
    world.Solid.passesBodies[monster] = 0;
    if (!world.Standing.on[monster] || phase <= PHASE.moving) continue;
    if (phase === PHASE.leaping) leap(world, monster);
    else if (isHelpless(world, monster)) enterPhase(world, monster, PHASE.idle);
    else if (phase === PHASE.windingUp) lunge(world, monster);
    else if (phase === PHASE.charging) charge(world, monster);
    else if (world.tick < Monster.phaseEndsAt[monster]) continue;
    else if (cardOf(world, monster).style === 'leap') enterPhase(world, monster, PHASE.leaping, MAULING.leapTicks);
    else enterPhase(world, monster, PHASE.charging, MAULING.chargeTicks);
  }
}
