// Charges, leaps and lunges: the moves that a monster makes at more than a walk.
import { MAULING } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { strideOf } from '../body/walking.ts';
import { attach, detach, query, resolveStanding } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { hasWorkLeft } from '../core/work.ts';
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
  const { Position, Solid, CardPlay, tiles } = world;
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
  CardPlay.markX[monster] = lattice.xOf(node);
  CardPlay.markY[monster] = lattice.yOf(node);
  if (!hasRoomToLand(world, monster)) return false;
  commitToward(world, monster, x, y);
  enterPhase(world, monster, PHASE.crouching, MAULING.dashWindupTicks);
  return true;
}

/** A path node may hold crates, which a walking monster smashes but a leaping one would land in. */
function hasRoomToLand({ CardPlay, Solid, tiles }: World, monster: number): boolean {
  const x = CardPlay.markX[monster];
  const y = CardPlay.markY[monster];
  const radius = Solid.radius[monster];
  return tiles.isWideClear(x - radius + 0.02, y, x + radius - 0.02, y, radius, STOPS.walking);
}

function dash(world: World, monster: number, speed: number): void {
  const { CardPlay, Solid, Velocity, Position } = world;
  Velocity.x[monster] = CardPlay.directionX[monster] * speed;
  Velocity.y[monster] = CardPlay.directionY[monster] * speed;
  if (!hasWorkLeft(world)) return;
  const x = Position.x[monster];
  const y = Position.y[monster];
  for (const body of bodiesExposedTo(world, x, y, Solid.radius[monster] + BRUSH, STOPS.sight))
    if (world.Fragile.has(body)) shove(world, body, x, y, MAULING.propShove);
}

function charge(world: World, monster: number): void {
  const target = resolveStanding(world, world.Deck.target[monster]);
  const caught =
    target &&
    distanceBetween(world, monster, target) < world.Solid.radius[monster] + world.Solid.radius[target] + BRUSH;
  if (caught || world.tick >= world.CardPlay.endsAt[monster]) enterPhase(world, monster, PHASE.idle);
  else dash(world, monster, strideOf(world, monster) * MAULING.chargeFactor);
}

function leap(world: World, monster: number): void {
  const { CardPlay, Velocity, Position } = world;
  const ticksLeft = CardPlay.endsAt[monster] - world.tick;
  for (const tag of [world.Airborne, world.PassesBodies]) (ticksLeft > 0 ? attach : detach)(world, monster, tag);
  Velocity.x[monster] = ticksLeft > 0 ? (CardPlay.markX[monster] - Position.x[monster]) / ticksLeft : 0;
  Velocity.y[monster] = ticksLeft > 0 ? (CardPlay.markY[monster] - Position.y[monster]) / ticksLeft : 0;
  if (ticksLeft <= 0) enterPhase(world, monster, PHASE.idle);
}

/** In the last moments of its wind-up, a lunging monster runs down its own wedge. */
function lunge(world: World, monster: number): void {
  const { lunge, splash, reach } = cardOf(world, monster);
  const { move } = specOf(world, monster);
  if (!lunge || splash || world.CardPlay.endsAt[monster] - world.tick >= MAULING.lungeTicks)
    return detach(world, monster, world.PassesBodies);
  // Shoving its victims aside would carry them out of the area just before the strike.
  attach(world, monster, world.PassesBodies);
  const fitness = world.WoundEffects.move[monster] / (move || 1);
  dash(world, monster, (Math.max(0, reach - world.Solid.radius[monster]) * fitness) / MAULING.lungeTicks);
}

function workDash(world: World, monster: number): void {
  const { CardPlay } = world;
  const phase = CardPlay.phase[monster];
  if (phase !== PHASE.leaping && phase !== PHASE.windingUp) detach(world, monster, world.PassesBodies);
  if (phase <= PHASE.moving || phase === PHASE.recovering) return;
  if (phase === PHASE.leaping) leap(world, monster);
  else if (isHelpless(world, monster)) enterPhase(world, monster, PHASE.idle);
  else if (phase === PHASE.windingUp) lunge(world, monster);
  else if (phase === PHASE.charging) charge(world, monster);
  else if (world.tick < CardPlay.endsAt[monster]) return;
  else if (cardOf(world, monster).style === 'leap') enterPhase(world, monster, PHASE.leaping, MAULING.leapTicks);
  else enterPhase(world, monster, PHASE.charging, MAULING.chargeTicks);
}

/** Runs after walking, and takes its place for a monster in a dash. */
export function dashSystem(world: World): void {
  const { Dashes, CardPlay, Standing } = world;
  for (const monster of query(world, [Dashes, CardPlay, Standing])) workDash(world, monster);
}
