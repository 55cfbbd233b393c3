// The `change` effect: new stats for a unit in the middle of a mission, and with them new components.
import { WORK } from '../../content/rules.ts';
import type { EffectOf } from '../../level/actions.ts';
import { attach, detach, emit, idOf } from '../core/entities.ts';
import { templateOf } from '../core/ids.ts';
import { compileUnit, releaseControls, specOf, type UnitSpec } from '../core/units.ts';
import { spend } from '../core/work.ts';
import { replacePin } from '../grenades/throwing.ts';
import { endAllStatuses } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { unitNamed } from './conditions.ts';
import { applySpec, joinSquad, prefabOf, takePost } from './spawning.ts';

/** The spec that one of `progress.changedSpecs` stands for. A survivor stays in the squad. */
export function changedSpec({ catalog, firstSpecs, script }: World, [first, ...changes]: readonly number[]): UnitSpec {
  return changes.reduce((spec, index) => {
    const { to } = script.changes[index];
    return compileUnit(catalog, spec, spec.side === 'squad' ? { ...to, faction: spec.faction } : to);
  }, firstSpecs[first]);
}

/** A change that is made again moves to the end, so changing to and fro makes no more specs. */
function specAfter(world: World, before: number, change: number): number {
  const { firstSpecs, specs } = world;
  const { changedSpecs } = world.progress;
  const [first, ...changes] = changedSpecs[before - firstSpecs.length] ?? [before];
  const recipe = [first, ...changes.filter((other) => other !== change), change];
  const known = changedSpecs.findIndex((other) => other.join() === recipe.join());
  spend(world, changedSpecs.length + recipe.length * WORK.entity);
  if (known >= 0) return firstSpecs.length + known;
  changedSpecs.push(recipe);
  return specs.push(changedSpec(world, recipe)) - 1;
}

/** Ends whatever it was in the middle of, since its new self may not be able to finish it. */
function interrupt(world: World, unit: number, hasNewCards: boolean): void {
  const { PlannedThrow, Airborne, PassesBodies, Deck, CardPlay, Faction } = world;
  releaseControls(world, unit);
  // Whatever has cached the units by faction notices it come off and go on again.
  for (const component of [PlannedThrow, Faction, world.Treating, world.Care, world.Shaken])
    detach(world, unit, component);
  if (hasNewCards)
    for (const component of [Airborne, PassesBodies, Deck, CardPlay, world.Opening]) detach(world, unit, component);
}

export function changeUnit(world: World, effect: EffectOf<'change'>): void {
  const unit = unitNamed(world, effect.change);
  if (!world.Standing.has(unit)) return;
  const { to } = effect;
  const [before, template] = [specOf(world, unit), templateOf(world, unit)];
  const specIndex = specAfter(world, world.Unit.spec[unit], world.script.changeIndex.get(effect) as number);
  const spec = world.specs[specIndex];
  const joinsSquad = spec.side === 'squad' && before.side !== 'squad';
  const [had, has] = [prefabOf(world, before, template), prefabOf(world, spec, template)];
  spend(world, WORK.unit);

  if (joinsSquad) endAllStatuses(world, unit);
  replacePin(world, unit);
  if (before.side !== 'squad')
    interrupt(world, unit, Boolean(to.deck || to.hurtDeck || to.reactions || to.ai || joinsSquad));
  const isStillFollower = spec.side === 'neutral' && spec.follows && has.includes('Mind');
  const isFollowing = world.Follows.has(unit) && isStillFollower;
  if (spec.side !== 'squad' && !isStillFollower) detach(world, unit, world.Follows);
  for (const name of had) if (!has.includes(name)) detach(world, unit, world[name]);
  for (const name of has)
    if (!isFollowing || (name !== 'WaitsForSquad' && name !== 'Ears')) attach(world, unit, world[name]);
  world.Unit.spec[unit] = specIndex;

  // Whatever has filed the bodies by their size notices it come off and go on again.
  detach(world, unit, world.Solid);
  const { weapon, medkits, grenades } = spec;
  const isNewlyArmed = joinsSquad || has.includes('Medic') || (has.includes('Pouch') && !had.includes('Pouch'));
  applySpec(world, unit, isNewlyArmed ? { ...to, weapon, medkits, grenades } : to);
  if (joinsSquad) joinSquad(world, unit);
  if (has.includes('Post') && !had.includes('Post')) takePost(world, unit);
  emit(world, { type: 'change', unit: idOf(world, unit) });
}
