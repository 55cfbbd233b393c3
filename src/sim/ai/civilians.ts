// What the unarmed do in a fight.
import { CIVILIANS } from '../../content/rules.ts';
import { resolve } from '../core/entities.ts';
import { length } from '../core/math.ts';
import { announce, specOf } from '../core/units.ts';
import { carryOn, halt, headForNearest, isUnderWay, maySearch } from '../space/routes.ts';
import type { World } from '../world.ts';
import { MODE } from './components.ts';
import { suspect } from './knowledge.ts';
import { backOff, isHidden } from './maneuvers.ts';
import { RUN, setMode } from './modes.ts';
import { giveUp } from './routine.ts';

/** Each step nearer the danger than it began costs a runner this many. */
const TOLL = 3;

/** Anyone's blow frightens it, not only a foe's. */
export function noticeHurt(world: World, unit: number): void {
  const { Health, Senses, Position } = world;
  if (Health.hurtAt[unit] <= Senses.knownAt[unit] + 1) return;
  const attacker = resolve(world, Health.lastHitBy[unit]) || unit;
  suspect(world, unit, Position.x[attacker], Position.y[attacker]);
}

const distanceToDanger = ({ Senses }: World, unit: number, x: number, y: number) =>
  length(x - Senses.knownX[unit], y - Senses.knownY[unit]);

function isSafe(world: World, unit: number, x: number, y: number): boolean {
  const distance = distanceToDanger(world, unit, x, y);
  return distance >= CIVILIANS.safeDistance || (distance >= CIVILIANS.safeDistance / 2 && isHidden(world, unit, x, y));
}

/** Says whether it has found somewhere to run. */
function runAway(world: World, unit: number): boolean {
  const [x, y] = [world.Position.x[unit], world.Position.y[unit]];
  if (world.Stationary.has(unit) || specOf(world, unit).tactics.cowers || isSafe(world, unit, x, y)) return false;
  const start = distanceToDanger(world, unit, x, y);
  const suits = (toX: number, toY: number) => isSafe(world, unit, toX, toY);
  const toll = (toX: number, toY: number) => (distanceToDanger(world, unit, toX, toY) < start - 1 ? TOLL : 0);
  return (
    (maySearch(world, unit) && headForNearest(world, unit, CIVILIANS.fleeWalk, suits, toll)) || backOff(world, unit)
  );
}

/** It runs from what it last knew of, cowers where it gets to, and goes back once all has been quiet for a while. */
export function takeFright(world: World, unit: number): void {
  const { Mind, Senses, tick } = world;
  const mode = Mind.mode[unit];
  Mind.watching[unit] = 0;
  if (tick - Senses.knownAt[unit] > CIVILIANS.calmAfter) giveUp(world, unit);
  else if (mode === MODE.panicking && isUnderWay(world, unit)) carryOn(world, unit);
  else if (mode === MODE.cowering && tick < Mind.modeUntil[unit]) return;
  else if (runAway(world, unit)) {
    if (mode !== MODE.panicking) announce(world, unit, 'flee');
    setMode(world, unit, MODE.panicking, RUN);
  } else {
    halt(world, unit);
    setMode(world, unit, MODE.cowering, 1, CIVILIANS.cowerTicks);
  }
}
