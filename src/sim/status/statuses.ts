import type { Catalog, StatusSpec } from '../../content/catalog.ts';
import { MAULING } from '../../content/rules.ts';
import { STATUSES } from '../../content/statuses.ts';
import { TILE } from '../../content/tiles.ts';
import { type Status, TICKS_PER_TURN, toTicks } from '../../content/vocabulary.ts';
import type { EffectOf } from '../../level/actions.ts';
import { queueEffectsOn } from '../core/effectQueue.ts';
import { attach, detach, emit, idOf, NOBODY, query, referenceTo, resolve, resolveStanding } from '../core/entities.ts';
import { tileOf } from '../core/math.ts';
import type { World } from '../world.ts';

/** What a status does. Systems ask for these, so they treat a level's own statuses like the game's. */
const TRAIT = {
  helpless: 1,
  blind: 2,
  maddened: 4,
  grudge: 8,
  changesSpeed: 16,
  washesOff: 32,
  actsEachTurn: 64,
} as const;
const AGGRESSIVE = TRAIT.maddened | TRAIT.grudge;

/** The most that statuses together multiply a speed by. */
const FASTEST = 4;

// The game's own statuses come first in every catalog.
const GRUDGE = Object.keys(STATUSES).indexOf('grudge');
const KNOCKDOWN = Object.keys(STATUSES).indexOf('knockdown');

/** By status. */
export const compileStatusTraits = ({ statuses }: Catalog): Uint8Array =>
  Uint8Array.from(
    statuses.list,
    (status) =>
      (status.helpless ? TRAIT.helpless : 0) |
      (status.blind ? TRAIT.blind : 0) |
      (status.maddened ? TRAIT.maddened : 0) |
      (status.index === GRUDGE ? TRAIT.grudge : 0) |
      (status.moveFactor !== 1 ? TRAIT.changesSpeed : 0) |
      (status.washesOff ? TRAIT.washesOff : 0) |
      (status.eachTurn.length > 0 ? TRAIT.actsEachTurn : 0),
  );

const hasTrait = (world: World, unit: number, traits: number) => (world.StatusEffects.traits[unit] & traits) !== 0;
const isOn = (world: World, unit: number, index: number) => (world.StatusEffects.active[unit] & (1 << index)) !== 0;
const slotOf = (world: World, unit: number, index: number) => unit * world.statusTraits.length + index;

export const isBlinded = (world: World, unit: number): boolean => hasTrait(world, unit, TRAIT.blind);
/** By the gas, a dart or any such status. */
export const isMaddened = (world: World, unit: number): boolean => hasTrait(world, unit, TRAIT.maddened);
export const holdsGrudge = (world: World, unit: number): boolean => hasTrait(world, unit, TRAIT.grudge);
export const isAggressive = (world: World, unit: number): boolean => hasTrait(world, unit, AGGRESSIVE);
/** Stunned or knocked down: it cannot move, attack or throw. */
export const isHelpless = (world: World, unit: number): boolean => hasTrait(world, unit, TRAIT.helpless);
export const isKnockedDown = (world: World, unit: number): boolean => isOn(world, unit, KNOCKDOWN);

export const statusesOn = (world: World, unit: number): StatusSpec[] =>
  world.catalog.statuses.list.filter(({ index }) => isOn(world, unit, index));

export const moveFactorOf = (world: World, unit: number): number =>
  hasTrait(world, unit, TRAIT.changesSpeed)
    ? Math.min(
        FASTEST,
        statusesOn(world, unit).reduce((factor, { moveFactor }) => factor * moveFactor, 1),
      )
    : 1;

/** As seen between ticks: a status just applied for 720 ticks has 720 left. */
export const ticksLeft = (world: World, unit: number, { index }: StatusSpec): number =>
  world.StatusEffects.endsAt[slotOf(world, unit, index)] - world.tick + 1;

function report(world: World, unit: number, index: number, on: boolean): void {
  const event = {
    type: 'status',
    unit: idOf(world, unit),
    status: world.catalog.statuses.list[index].kind,
    on,
  } as const;
  const against = index === GRUDGE && idOf(world, resolve(world, world.Aggression.grudge[unit]));
  emit(world, against ? { ...event, against } : event);
}

const isInWater = ({ tiles, Position }: World, unit: number) =>
  tiles.at(tileOf(Position.x[unit]), tileOf(Position.y[unit])) === TILE.water;

/** Applied again, a status keeps the longer time; times never add. */
export function applyStatus(world: World, unit: number, status: Status, ticks: number, by = NOBODY): void {
  const { StatusEffects, Aggression } = world;
  const index = world.catalog.statuses.byKind.get(status)?.index;
  if (ticks <= 0 || index === undefined) return;
  const traits = world.statusTraits[index];
  if ((traits & AGGRESSIVE && !world.Provokable.has(unit)) || (traits & TRAIT.washesOff && isInWater(world, unit)))
    return;
  const slot = slotOf(world, unit, index);
  StatusEffects.endsAt[slot] = Math.max(StatusEffects.endsAt[slot], world.tick + ticks);
  if (traits & TRAIT.actsEachTurn) StatusEffects.givenBy[unit] = referenceTo(world, by);
  if (isOn(world, unit, index)) return;
  StatusEffects.active[unit] |= 1 << index;
  StatusEffects.traits[unit] |= traits;
  if (traits & AGGRESSIVE) attach(world, unit, Aggression);
  report(world, unit, index, true);
  // Or a dart would only turn its victim on whoever fired it.
  if (traits & TRAIT.maddened && world.Survivor.has(resolve(world, Aggression.grudge[unit]))) end(world, unit, GRUDGE);
}

/** Performs a `status` effect on one unit. */
export function giveStatus(world: World, unit: number, effect: EffectOf<'status'>, by: number): void {
  const share = world.Hardened.has(unit) ? (effect.hardenedShare ?? 1) : 1;
  applyStatus(world, unit, effect.status, toTicks(effect.seconds * share), by);
}

/** A second knock-down does not extend the first. */
export function knockDown(world: World, unit: number): void {
  if (world.Standing.has(unit) && !isKnockedDown(world, unit))
    applyStatus(world, unit, 'knockdown', MAULING.knockdownTicks);
}

/** For a tick less than a turn ago. */
export function wasKnockedDownAt(world: World, unit: number, tick: number): boolean {
  const { StatusEffects } = world;
  const endsAt = StatusEffects.endsAt[slotOf(world, unit, KNOCKDOWN)];
  return (
    StatusEffects.stoodUpAt[unit] > tick || (isKnockedDown(world, unit) && endsAt - MAULING.knockdownTicks <= tick)
  );
}

function end(world: World, unit: number, index: number): void {
  const { StatusEffects, Aggression, statusTraits } = world;
  if (!isOn(world, unit, index)) return;
  StatusEffects.active[unit] &= ~(1 << index);
  StatusEffects.traits[unit] = statusTraits.reduce(
    (all, traits, other) => (isOn(world, unit, other) ? all | traits : all),
    0,
  );
  StatusEffects.endsAt[slotOf(world, unit, index)] = 0;
  report(world, unit, index, false);
  if (index === KNOCKDOWN) StatusEffects.stoodUpAt[unit] = world.tick;
  if (index === GRUDGE) Aggression.grudge[unit] = NOBODY;
  if (!isAggressive(world, unit)) detach(world, unit, Aggression);
  else if (!isMaddened(world, unit)) Aggression.prey[unit] = Aggression.nextHuntAt[unit] = 0;
}

export function endStatus(world: World, unit: number, status: Status): void {
  const spec = world.catalog.statuses.byKind.get(status);
  if (spec) end(world, unit, spec.index);
}

export function endAllStatuses(world: World, unit: number): void {
  for (let index = 0; index < world.statusTraits.length; index++) end(world, unit, index);
}

function isOver(world: World, unit: number, index: number): boolean {
  if (world.StatusEffects.endsAt[slotOf(world, unit, index)] <= world.tick) return true;
  if (index === GRUDGE) return resolveStanding(world, world.Aggression.grudge[unit]) === NOBODY;
  return (world.statusTraits[index] & TRAIT.washesOff) !== 0 && isInWater(world, unit);
}

/** Ends the statuses whose time is up, a grudge against someone who is down, and whatever water washes off. */
export function statusSystem(world: World): void {
  const { StatusEffects, Standing } = world;
  for (const unit of query(world, [StatusEffects, Standing]))
    for (let bits = StatusEffects.active[unit]; bits !== 0; bits &= bits - 1) {
      const index = 31 - Math.clz32(bits & -bits);
      if (isOver(world, unit, index)) end(world, unit, index);
    }
}

/** Once a turn, sets off what each status does then. */
export function statusTurnSystem(world: World): void {
  const { StatusEffects, Standing } = world;
  if (world.tick % TICKS_PER_TURN !== 0) return;
  for (const unit of query(world, [StatusEffects, Standing]))
    if (hasTrait(world, unit, TRAIT.actsEachTurn))
      for (const status of statusesOn(world, unit))
        queueEffectsOn(world, status, unit, resolve(world, StatusEffects.givenBy[unit]));
}
