import { CARE, SUPPORT, WORK } from '../../content/rules.ts';
import { PARTS, SEVERITIES, ZONE_OF_PART } from '../../content/vocabulary.ts';
import { attach, detach, emit, idOf, NOBODY, Not, query, referenceTo, resolve } from '../core/entities.ts';
import { EDGE } from '../core/math.ts';
import { specOf } from '../core/units.ts';
import { forEachInBudget, spend } from '../core/work.ts';
import { isHelpless, isKnockedDown } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { HEAL, TASK } from './components.ts';
import { healthShare, standUp } from './health.ts';
import { canAid, canRevive, patientBeside } from './patients.ts';
import { addPips, addWound, clearZone, pipsOf, removeWound, worstIn, worstWound } from './wounds.ts';

const needsMedkit = (world: World, unit: number) =>
  healthShare(world, unit) < 1 || worstWound(world, unit) !== null || pipsOf(world, unit).some(Boolean);

function begin(world: World, unit: number, task: number, patient = NOBODY): void {
  attach(world, unit, world.Treating);
  world.Treating.task[unit] = task;
  world.Treating.patient[unit] = referenceTo(world, patient);
  spend(world, WORK.entity);
}

function chooseTask(world: World, unit: number): void {
  const { Care, Controls } = world;
  if (!Controls.heal[unit]) Care.healHeld[unit] = 0;
  if (isHelpless(world, unit)) return;
  const patient = Controls.use[unit] && world.Survivor.has(unit) ? patientBeside(world, unit) : NOBODY;
  const ally = Controls.use[unit] && world.Medic.has(unit) ? resolve(world, world.Medic.patient[unit]) : NOBODY;
  if (patient !== NOBODY) begin(world, unit, TASK.reviving, patient);
  else if (canAid(world, unit, ally)) begin(world, unit, TASK.aiding, ally);
  else if (!Controls.heal[unit]) return;
  else if (Care.medkits[unit] === 0 || Controls.heal[unit] === HEAL.binding) {
    if (worstWound(world, unit)) begin(world, unit, TASK.binding);
  } else if (!Care.healHeld[unit] && needsMedkit(world, unit)) {
    Care.healHeld[unit] = 1;
    begin(world, unit, TASK.medkit);
  }
}

/** Heal begins a medkit or a binding, and Use a revival or a medic's aid. */
export function careSystem(world: World): void {
  const { Care, Controls, Standing, Treating } = world;
  forEachInBudget(world, query(world, [Care, Controls, Standing, Not(Treating)]), chooseTask);
}

/** It treats the worst wound, and stops any bleeding besides. */
function applyMedkit(world: World, giver: number, unit = giver): void {
  const { Health } = world;
  const wound = worstWound(world, unit);
  world.Care.medkits[giver]--;
  Health.hp[unit] = Math.min(Health.max[unit], Health.hp[unit] + CARE.medkitHp);
  if (wound) removeWound(world, unit, wound);
  clearZone(world, unit, 'torso');
  for (const [index, pips] of pipsOf(world, unit).entries()) addPips(world, unit, PARTS[index], -Math.min(1, pips));
  emit(world, {
    type: 'heal',
    unit: idOf(world, unit),
    with: 'medkit',
    ...(giver !== unit && { by: idOf(world, giver) }),
  });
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
  const patient = resolve(world, world.Treating.patient[unit]);
  standUp(world, patient, Math.min(CARE.reviveHp, world.Health.max[patient]));
  clearZone(world, patient, 'torso');
  emit(world, { type: 'revive', unit: idOf(world, patient), by: idOf(world, unit) });
}

interface Task {
  readonly ticks: number;
  goesOn(world: World, unit: number): boolean;
  finish(world: World, unit: number): void;
}

/** By `TASK`. */
const TASKS: readonly Task[] = [
  { ticks: CARE.medkitTicks, goesOn: () => true, finish: (world, unit) => applyMedkit(world, unit) },
  { ticks: CARE.bindTicks, goesOn: ({ Controls }, unit) => Controls.heal[unit] !== HEAL.nothing, finish: bindWound },
  {
    ticks: CARE.reviveTicks,
    goesOn: (world, unit) =>
      !world.Controls.fire[unit] && canRevive(world, unit, resolve(world, world.Treating.patient[unit])),
    finish: revive,
  },
  {
    ticks: SUPPORT.aidTicks,
    goesOn: (world, unit) =>
      world.Controls.use[unit] === 1 && canAid(world, unit, resolve(world, world.Treating.patient[unit])),
    finish: (world, unit) => applyMedkit(world, unit, resolve(world, world.Treating.patient[unit])),
  },
];

export function treatmentSystem(world: World): void {
  const { Treating, Care, Controls } = world;
  for (const unit of query(world, [Treating, Care])) {
    const { ticks, goesOn, finish } = TASKS[Treating.task[unit]];
    if (!Controls.heal[unit]) Care.healHeld[unit] = 0;
    Treating.progress[unit] += specOf(world, unit).careSpeed / ticks;
    const isInterrupted = isHelpless(world, unit) || !goesOn(world, unit);
    if (!isInterrupted && Treating.progress[unit] < 1 - EDGE) continue;
    if (!isInterrupted) finish(world, unit);
    detach(world, unit, Treating);
  }
}

/** A severe injury lasts until the unit is back on its feet, with no more than a minor wound in that zone. */
export function injurySystem(world: World): void {
  const { Pips, Care, Standing } = world;
  for (const unit of query(world, [Pips, Care, Standing])) {
    if (Pips.injured[unit] === 0 || isKnockedDown(world, unit)) continue;
    for (const [index, part] of PARTS.entries())
      if ((worstIn(world, unit, ZONE_OF_PART[part]) ?? 'minor') === 'minor') Pips.injured[unit] &= ~(1 << index);
  }
}
