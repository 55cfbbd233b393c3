import { CARE } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { PARTS, SEVERITIES, ZONE_OF_PART } from '../../content/vocabulary.ts';
import { emit, idOf, NOBODY, referenceTo, resolve } from '../core/entities.ts';
import { EDGE } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { distanceBetween, hasClearLine } from '../space/neighbors.ts';
import { isHelpless, ticksLeft } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { TASK } from './components.ts';
import { standUp } from './health.ts';
import { addWound, clearZone, removeWound, worstIn, worstWound } from './wounds.ts';

const TASK_TICKS = [Infinity, CARE.medkitTicks, CARE.bindTicks, CARE.reviveTicks];

export const pipsOf = ({ WoundEffects }: World, unit: number): Int32Array =>
  WoundEffects.pips.subarray(unit * PARTS.length, (unit + 1) * PARTS.length);

export const isBusyWithCare = (world: World, unit: number): boolean => world.Care.task[unit] !== TASK.none;

function canRevive(world: World, unit: number, patient: number): boolean {
  return (
    !world.Standing.on[patient] &&
    distanceBetween(world, unit, patient) <= CARE.reviveReach &&
    hasClearLine(world, unit, patient, STOPS.gas)
  );
}

/** The downed survivor that this one is beside. */
export function patientBeside(world: World, unit: number): number {
  return world.squad.down.find((mate) => canRevive(world, unit, mate)) ?? NOBODY;
}

function needsMedkit(world: World, unit: number): boolean {
  return (
    world.Health.hp[unit] < specOf(world, unit).hp ||
    worstWound(world, unit) !== null ||
    pipsOf(world, unit).some(Boolean)
  );
}

function begin({ Care }: World, unit: number, task: number): void {
  Care.task[unit] = task;
  Care.progress[unit] = 0;
}

function chooseTask(world: World, unit: number): void {
  const { Care, Controls } = world;
  const patient = Controls.use[unit] ? patientBeside(world, unit) : NOBODY;
  if (patient !== NOBODY) {
    Care.patient[unit] = referenceTo(world, patient);
    begin(world, unit, TASK.reviving);
  } else if (!Controls.heal[unit]) return;
  else if (Care.medkits[unit] === 0) {
    if (worstWound(world, unit)) begin(world, unit, TASK.binding);
  } else if (!Care.healHeld[unit] && needsMedkit(world, unit)) {
    Care.healHeld[unit] = 1;
    begin(world, unit, TASK.medkit);
  }
}

/** A medkit and a revival go on once begun; binding lasts only while Heal is held. */
function isInterrupted(world: World, unit: number): boolean {
  const { Care, Controls } = world;
  if (isHelpless(world, unit)) return true;
  if (Care.task[unit] === TASK.binding) return !Controls.heal[unit];
  if (Care.task[unit] !== TASK.reviving) return false;
  return Controls.fire[unit] === 1 || !canRevive(world, unit, resolve(world, Care.patient[unit]));
}

function applyMedkit(world: World, unit: number): void {
  const wound = worstWound(world, unit);
  world.Care.medkits[unit]--;
  world.Health.hp[unit] = Math.min(specOf(world, unit).hp, world.Health.hp[unit] + CARE.medkitHp);
  if (wound) removeWound(world, unit, wound);
  const pips = pipsOf(world, unit);
  pips.set(pips.map((count) => Math.max(0, count - 1)));
  emit(world, { type: 'heal', unit: idOf(world, unit), with: 'medkit' });
}

function bindWound(world: World, unit: number): void {
  const wound = worstWound(world, unit);
  if (!wound) return;
  removeWound(world, unit, wound);
  const milder = SEVERITIES.indexOf(wound.severity) - 1;
  if (milder >= 0) addWound(world, unit, wound.zone, SEVERITIES[milder]);
  emit(world, { type: 'heal', unit: idOf(world, unit), with: 'binding' });
}

function revive(world: World, unit: number): void {
  const patient = resolve(world, world.Care.patient[unit]);
  standUp(world, patient, Math.min(CARE.reviveHp, specOf(world, patient).hp));
  world.squad.down.splice(world.squad.down.indexOf(patient), 1);
  clearZone(world, patient, 'torso');
  emit(world, { type: 'revive', unit: idOf(world, patient), by: idOf(world, unit) });
}

/** A severe injury lasts until the unit is back on its feet, with no more than a minor wound in that zone. */
function endMendedInjuries(world: World, unit: number): void {
  const { injured } = world.WoundEffects;
  if (injured[unit] === 0 || ticksLeft(world, unit, 'knockdown') > 0) return;
  for (const [index, part] of PARTS.entries())
    if ((worstIn(world, unit, ZONE_OF_PART[part]) ?? 'minor') === 'minor') injured[unit] &= ~(1 << index);
}

export function careSystem(world: World): void {
  const { Care, Controls } = world;
  for (const unit of world.squad.members) {
    if (!world.Standing.on[unit]) continue;
    endMendedInjuries(world, unit);
    if (!Controls.heal[unit]) Care.healHeld[unit] = 0;
    if (!isBusyWithCare(world, unit)) chooseTask(world, unit);
    if (!isBusyWithCare(world, unit)) continue;
    const task = Care.task[unit];
    if (isInterrupted(world, unit)) {
      begin(world, unit, TASK.none);
      continue;
    }
    Care.progress[unit] += specOf(world, unit).careSpeed / TASK_TICKS[task];
    if (Care.progress[unit] < 1 - EDGE) continue;
    begin(world, unit, TASK.none);
    if (task === TASK.medkit) applyMedkit(world, unit);
    else if (task === TASK.binding) bindWound(world, unit);
    else revive(world, unit);
  }
}
