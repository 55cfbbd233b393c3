import { MAULING } from '../../content/rules.ts';
import { STATUS_TRAITS, type StatusTrait } from '../../content/statuses.ts';
import { STATUSES, type Status } from '../../content/vocabulary.ts';
import { attach, detach, emit, idOf, NOBODY, query, resolve, resolveStanding } from '../core/entities.ts';
import type { World } from '../world.ts';

const COUNT = STATUSES.length;
const bitOf = (status: Status) => 1 << STATUSES.indexOf(status);
const bitsWith = (trait: StatusTrait) =>
  STATUSES.reduce((bits, status) => (STATUS_TRAITS[status].includes(trait) ? bits | bitOf(status) : bits), 0);
const HELPLESS = bitsWith('helpless');
const BLIND = bitsWith('blind');
const AGGRESSIVE = bitsWith('aggressive');
const GASSED = bitOf('aggression');
const GRUDGE = bitOf('grudge');
const KNOCKDOWN = bitOf('knockdown');

export const hasStatus = (world: World, unit: number, status: Status): boolean =>
  (world.StatusEffects.active[unit] & bitOf(status)) !== 0;

// The same, for those that are asked of every unit on every tick.
export const isBlinded = (world: World, unit: number): boolean => (world.StatusEffects.active[unit] & BLIND) !== 0;
export const isGassed = (world: World, unit: number): boolean => (world.StatusEffects.active[unit] & GASSED) !== 0;
export const holdsGrudge = (world: World, unit: number): boolean => (world.StatusEffects.active[unit] & GRUDGE) !== 0;
export const isAggressive = (world: World, unit: number): boolean =>
  (world.StatusEffects.active[unit] & AGGRESSIVE) !== 0;
export const isKnockedDown = (world: World, unit: number): boolean =>
  (world.StatusEffects.active[unit] & KNOCKDOWN) !== 0;
/** Stunned or knocked down: it cannot move, attack or throw. */
export const isHelpless = (world: World, unit: number): boolean => (world.StatusEffects.active[unit] & HELPLESS) !== 0;

/** As seen between ticks: a status just applied for 720 ticks has 720 left. */
export function ticksLeft(world: World, unit: number, status: Status): number {
  return hasStatus(world, unit, status)
    ? world.StatusEffects.endsAt[unit * COUNT + STATUSES.indexOf(status)] - world.tick + 1
    : 0;
}

function report(world: World, unit: number, status: Status, on: boolean): void {
  const event = { type: 'status', unit: idOf(world, unit), status, on } as const;
  const against = status === 'grudge' && idOf(world, resolve(world, world.Aggression.grudge[unit]));
  emit(world, against ? { ...event, against } : event);
}

/** Applied again, a status keeps the longer time; times never add. */
export function applyStatus(world: World, unit: number, status: Status, ticks: number): void {
  if (ticks <= 0) return;
  const { StatusEffects } = world;
  const index = STATUSES.indexOf(status);
  const slot = unit * COUNT + index;
  StatusEffects.endsAt[slot] = Math.max(StatusEffects.endsAt[slot], world.tick + ticks);
  if (StatusEffects.active[unit] & (1 << index)) return;
  StatusEffects.active[unit] |= 1 << index;
  if ((1 << index) & AGGRESSIVE) attach(world, unit, world.Aggression);
  report(world, unit, status, true);
}

/** A second knock-down does not extend the first. */
export function knockDown(world: World, unit: number): void {
  if (world.Standing.has(unit) && !isKnockedDown(world, unit))
    applyStatus(world, unit, 'knockdown', MAULING.knockdownTicks);
}

/** For a tick less than a turn ago. */
export function wasKnockedDownAt(world: World, unit: number, tick: number): boolean {
  const { StatusEffects } = world;
  const endsAt = StatusEffects.endsAt[unit * COUNT + STATUSES.indexOf('knockdown')];
  return (
    StatusEffects.stoodUpAt[unit] > tick || (isKnockedDown(world, unit) && endsAt - MAULING.knockdownTicks <= tick)
  );
}

function end(world: World, unit: number, index: number): void {
  const { StatusEffects, Aggression } = world;
  const status = STATUSES[index];
  StatusEffects.active[unit] &= ~(1 << index);
  StatusEffects.endsAt[unit * COUNT + index] = 0;
  report(world, unit, status, false);
  if (status === 'knockdown') StatusEffects.stoodUpAt[unit] = world.tick;
  if (status === 'grudge') Aggression.grudge[unit] = NOBODY;
  if (status === 'aggression') Aggression.prey[unit] = Aggression.nextHuntAt[unit] = 0;
  if (!isAggressive(world, unit)) detach(world, unit, Aggression);
}

export function endAllStatuses(world: World, unit: number): void {
  for (let index = 0; index < COUNT; index++)
    if (world.StatusEffects.active[unit] & (1 << index)) end(world, unit, index);
}

/** Ends the statuses whose time is up, and a grudge against someone who is down. */
export function statusSystem(world: World): void {
  const { StatusEffects, Aggression, Standing, tick } = world;
  const { active, endsAt } = StatusEffects;
  for (const unit of query(world, [StatusEffects, Standing]))
    for (let bits = active[unit]; bits !== 0; bits &= bits - 1) {
      const index = 31 - Math.clz32(bits & -bits);
      const settled = 1 << index === GRUDGE && resolveStanding(world, Aggression.grudge[unit]) === NOBODY;
      if (settled || endsAt[unit * COUNT + index] <= tick) end(world, unit, index);
    }
}
