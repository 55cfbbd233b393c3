import { MONSTER_WOUND_SHARES, type Penalties, WOUND_PENALTIES } from '../../content/injuries.ts';
import { CAPS, MAULING, MORALE, MOVEMENT } from '../../content/rules.ts';
import { PARTS, type Part, SEVERITIES, type Severity, type Wound, ZONES, type Zone } from '../../content/vocabulary.ts';
import { attach, detach, emit, idOf } from '../core/entities.ts';
import { specOf } from '../core/units.ts';
import { breakMask } from '../status/aggression.ts';
import { applyStatus } from '../status/statuses.ts';
import type { World } from '../world.ts';

/** Every wound that there can be, in the order of `WoundEffects.counts`. */
const KINDS = ZONES.flatMap((zone) => SEVERITIES.map((severity): Wound => ({ zone, severity })));
const NO_PENALTIES: Penalties = {
  skill: 0,
  perception: 0,
  move: 0,
  bleed: 0,
  halfMove: false,
  noRun: false,
  noTwoHands: false,
};
const COSTS = KINDS.map(({ zone, severity }): Penalties => ({ ...NO_PENALTIES, ...WOUND_PENALTIES[zone][severity] }));
/** Among wounds equally bad, bleeding is treated first. */
const TRIAGE: readonly Zone[] = ['torso', 'legs', 'arms', 'head'];

export const zoneSlot = (unit: number, zone: Zone): number => unit * ZONES.length + ZONES.indexOf(zone);
const slotOf = (unit: number, zone: Zone, severity: Severity) =>
  zoneSlot(unit, zone) * SEVERITIES.length + SEVERITIES.indexOf(severity);

export function penaltiesOf({ WoundEffects }: World, unit: number): Penalties {
  const total = { ...NO_PENALTIES };
  for (let kind = 0; kind < KINDS.length; kind++) {
    const count = WoundEffects.counts[unit * KINDS.length + kind];
    if (count === 0) continue;
    const cost = COSTS[kind];
    total.skill += cost.skill * count;
    total.perception += cost.perception * count;
    total.move += cost.move * count;
    total.bleed += cost.bleed * count;
    total.halfMove ||= cost.halfMove;
    total.noRun ||= cost.noRun;
    total.noTwoHands ||= cost.noTwoHands;
  }
  return total;
}

export function refreshWoundEffects(world: World, unit: number): void {
  const { WoundEffects } = world;
  const spec = specOf(world, unit);
  const penalties = penaltiesOf(world, unit);
  const move = (spec.move - penalties.move) / (penalties.halfMove ? 2 : 1);
  WoundEffects.move[unit] = Math.max(move, Math.min(spec.move, MOVEMENT.slowest));
  WoundEffects.skill[unit] = Math.max(0, spec.skill - penalties.skill);
  WoundEffects.perception[unit] = Math.max(0, spec.perception - penalties.perception);
  WoundEffects.noRun[unit] = Number(penalties.noRun);
  WoundEffects.noTwoHands[unit] = Number(penalties.noTwoHands);
  if (penalties.bleed === 0) return detach(world, unit, world.Bleeding);
  attach(world, unit, world.Bleeding);
  world.Bleeding.perTurn[unit] = penalties.bleed;
}

const NO_PIPS = new Int32Array(PARTS.length);

/** By `PARTS`. To change them, use `addPips`. */
export const pipsOf = ({ Pips }: World, unit: number): Int32Array =>
  Pips.has(unit) ? Pips.count.subarray(unit * PARTS.length, (unit + 1) * PARTS.length) : NO_PIPS;

export function addPips(world: World, unit: number, part: Part, count: number): void {
  if (count === 0) return;
  attach(world, unit, world.Pips);
  world.Pips.count[unit * PARTS.length + PARTS.indexOf(part)] += count;
}

export function woundsOf({ WoundEffects }: World, unit: number): Wound[] {
  const wounds: Wound[] = [];
  for (const [kind, { zone, severity }] of KINDS.entries())
    for (let left = WoundEffects.counts[unit * KINDS.length + kind]; left > 0; left--) wounds.push({ zone, severity });
  return wounds;
}

export function worstIn({ WoundEffects }: World, unit: number, zone: Zone): Severity | null {
  return SEVERITIES.findLast((severity) => WoundEffects.counts[slotOf(unit, zone, severity)] > 0) ?? null;
}

export function worstWound({ WoundEffects }: World, unit: number): Wound | null {
  for (const severity of SEVERITIES.toReversed())
    for (const zone of TRIAGE) if (WoundEffects.counts[slotOf(unit, zone, severity)] > 0) return { zone, severity };
  return null;
}

export function clearZone(world: World, unit: number, zone: Zone): void {
  for (const severity of SEVERITIES) world.WoundEffects.counts[slotOf(unit, zone, severity)] = 0;
  refreshWoundEffects(world, unit);
}

/** A monster loses the part in that zone, and reels. Anyone loses the front that it held up. */
function breakPart(world: World, unit: number, zone: Zone, isOld: boolean): void {
  if (!world.Guarded.has(unit) && !world.WearsDown.has(unit)) return;
  const { front, parts } = specOf(world, unit);
  const losesFront = world.Guarded.has(unit) && front?.brokenBy === zone;
  const part = world.WearsDown.has(unit) ? parts?.[zone] : undefined;
  if (losesFront) detach(world, unit, world.Guarded);
  if (isOld || (!losesFront && part === undefined)) return;
  emit(world, { type: 'break', unit: idOf(world, unit), zone, part: part ?? null });
  if (part !== undefined && world.Health.hp[unit] > 0) applyStatus(world, unit, 'stun', MAULING.breakTicks);
}

/** Returns whether anything changed: the one wound on a zone that wears down only gets worse. An old one is no shock. */
export function addWound(world: World, unit: number, zone: Zone, severity: Severity, isOld = false): boolean {
  if (world.WoundEffects.counts[slotOf(unit, zone, severity)] >= CAPS.wounds) return false;
  if (world.WearsDown.has(unit)) {
    const worst = worstIn(world, unit, zone);
    if (worst && SEVERITIES.indexOf(worst) >= SEVERITIES.indexOf(severity)) return false;
    clearZone(world, unit, zone);
  }
  world.WoundEffects.counts[slotOf(unit, zone, severity)]++;
  refreshWoundEffects(world, unit);
  if (zone === 'head') breakMask(world, unit);
  if (!isOld && world.Morale.has(unit)) world.Morale.freshShock[unit] += MORALE.shockOfWound[severity];
  if (severity === 'severe' || (severity === 'moderate' && !world.WearsDown.has(unit)))
    breakPart(world, unit, zone, isOld);
  return true;
}

export function removeWound(world: World, unit: number, { zone, severity }: Wound): void {
  world.WoundEffects.counts[slotOf(unit, zone, severity)]--;
  refreshWoundEffects(world, unit);
}

/** Adds to the damage on a monster's zone, and returns the wound that this opens or worsens, if any. */
export function wearDown(world: World, monster: number, zone: Zone, damage: number): Severity | null {
  const slot = zoneSlot(monster, zone);
  world.WearsDown.damage[slot] += damage;
  const share = world.WearsDown.damage[slot] / world.Health.max[monster];
  const severity = SEVERITIES.findLast((candidate) => share > MONSTER_WOUND_SHARES[candidate]);
  return severity && addWound(world, monster, zone, severity) ? severity : null;
}
