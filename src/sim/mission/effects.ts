// What each kind of effect does. `level/actions.ts` has what it may do, for those who must know beforehand.
import { DIALOGUE, WORK } from '../../content/rules.ts';
import { STOPS } from '../../content/tiles.ts';
import { type Point, toTicks } from '../../content/vocabulary.ts';
import { type AnyEffect, type EffectKind, type EffectOf, kindOf } from '../../level/actions.ts';
import { fallIfSpent, loseHp } from '../body/health.ts';
import { addWound } from '../body/wounds.ts';
import type { EffectRun } from '../core/effectQueue.ts';
import { emit, idOf, idOrNull, NOBODY, resolve } from '../core/entities.ts';
import { spend } from '../core/work.ts';
import type { EffectCause } from '../events.ts';
import { blast, scatterShards } from '../grenades/blast.ts';
import { detonate } from '../grenades/detonation.ts';
import { releaseCloud } from '../grenades/gasClouds.ts';
import { bodiesExposedTo } from '../space/neighbors.ts';
import { makeNoise } from '../space/noise.ts';
import { endStatus, giveStatus } from '../status/statuses.ts';
import type { World } from '../world.ts';
import { markTransient } from './aftermath.ts';
import { changeUnit } from './changes.ts';
import { closeTile, openTile } from './doors.ts';
import { endMission, revealObjective } from './objectives.ts';
import { settle, spawn, spawnKind } from './spawning.ts';

type Target = Pick<EffectOf<'damage'>, 'on' | 'radius' | 'others' | 'chance'> & { readonly at?: Point };

/** How near a place that is given without a radius a unit must be. */
const ON_THE_SPOT = 0.75;

const listOf = (world: World, run: EffectRun) => world.script.lists[run.list];
const blamed = (world: World, run: EffectRun) => resolve(world, run.by);

/** Undefined if it is to be at a unit that is not in the level. */
function placeOf(world: World, { on, at }: Target, run: EffectRun): Point | undefined {
  const unit = on === undefined ? undefined : world.ids.entity(on);
  if (unit !== undefined) return [world.Position.x[unit], world.Position.y[unit]];
  return at ?? (on === undefined ? [run.x, run.y] : undefined);
}

/** The standing units that an effect is about: those around a place, the one that it names, or those of its run. */
function unitsOf(world: World, target: Target, run: EffectRun): number[] {
  const { on, at, others, chance } = target;
  const ownReach = at ? ON_THE_SPOT : run.on ? undefined : listOf(world, run).grenade?.radius;
  const radius = target.radius ?? (on === undefined ? ownReach : undefined);
  const place = placeOf(world, target, run);
  const named =
    on === undefined ? (run.on ?? []).map((unit) => resolve(world, unit)) : [world.ids.entity(on) ?? NOBODY];
  const units = radius !== undefined && place ? [...bodiesExposedTo(world, ...place, radius, STOPS.sight)] : named;
  spend(world, units.length * WORK.touch);
  const spared = new Set(others && units !== named ? named : []);
  const isReached = (unit: number) => world.Standing.has(unit) && !spared.has(unit);
  return units.filter((unit) => isReached(unit) && (chance === undefined || world.dice.chance(chance)));
}

type Handler<Effect> = (world: World, effect: Effect, run: EffectRun) => void;

const toUnits =
  <Effect extends Target>(act: (world: World, unit: number, effect: Effect, run: EffectRun) => void): Handler<Effect> =>
  (world, effect, run) => {
    for (const unit of unitsOf(world, effect, run)) act(world, unit, effect, run);
  };

const atPlace =
  <Effect extends Target>(act: (world: World, place: Point, effect: Effect, run: EffectRun) => void): Handler<Effect> =>
  (world, effect, run) => {
    const place = placeOf(world, effect, run);
    if (place) act(world, place, effect, run);
  };

function causeOf(world: World, run: EffectRun): EffectCause {
  const { source, kind } = listOf(world, run);
  return { by: idOrNull(world, blamed(world, run)), source, kind };
}

function hurt(world: World, unit: number, { damage }: EffectOf<'damage'>, run: EffectRun): void {
  emit(world, { type: 'hurt', unit: idOf(world, unit), ...causeOf(world, run), hpLost: loseHp(world, unit, damage) });
  fallIfSpent(world, unit, blamed(world, run));
}

function heal(world: World, unit: number, effect: EffectOf<'heal'>): void {
  const { hp, max } = world.Health;
  if (hp[unit] >= max[unit] || effect.heal === 0) return;
  hp[unit] = Math.min(max[unit], hp[unit] + effect.heal);
  emit(world, { type: 'heal', unit: idOf(world, unit), with: 'effect' });
}

/** A trigger brings a whole entity, which has a place of its own. Any other list brings a plain one of a kind. */
function bringIn(world: World, effect: EffectOf<'spawn'>, run: EffectRun): void {
  const entity = effect.spawn;
  const place = placeOf(world, 'at' in entity ? { on: effect.on, at: entity.at } : effect, run);
  if (!place) return;
  const eid = 'at' in entity ? spawn(world, entity, place) : spawnKind(world, entity.kind, place);
  if (world.Solid.has(eid) && place !== ('at' in entity && entity.at)) settle(world, eid);
  if (!world.Unit.has(eid)) return;
  if ('at' in entity || world.Survivor.has(eid)) emit(world, { type: 'spawn', unit: idOf(world, eid) });
  else markTransient(world, eid);
}

function setVariable({ script, progress }: World, name: string, change: (value: number) => number): void {
  const index = script.variables.get(name) as number;
  progress.variables[index] = change(progress.variables[index]);
}

const HANDLERS: { readonly [Kind in EffectKind]: Handler<EffectOf<Kind>> } = {
  damage: toUnits(hurt),
  heal: toUnits(heal),
  wound: toUnits((world, unit, { wound, zone }, run) => {
    if (addWound(world, unit, zone, wound))
      emit(world, { type: 'wound', unit: idOf(world, unit), ...causeOf(world, run), zone, severity: wound });
  }),
  status: toUnits((world, unit, effect, run) => giveStatus(world, unit, effect, blamed(world, run))),
  cure: toUnits((world, unit, { cure }) => endStatus(world, unit, cure)),

  explode: atPlace((world, place, { explode }, run) => {
    const spec = world.catalog.grenades.byKind.get(explode);
    if (spec) detonate(world, spec, ...place, blamed(world, run));
  }),
  cloud: atPlace((world, [x, y], { cloud, radius, seconds }, run) => {
    const spec = world.catalog.clouds.byKind.get(cloud);
    if (!spec) return;
    const ticks = toTicks(seconds ?? spec.seconds);
    releaseCloud(world, spec, { x, y, radius: radius ?? spec.radius, ticks, by: blamed(world, run) });
  }),
  noise: atPlace((world, place, { noise }) => makeNoise(world, ...place, noise)),
  blast(world, effect, run) {
    const { grenade } = listOf(world, run);
    if (grenade) blast(world, grenade, effect.blast, run.x, run.y, blamed(world, run));
  },
  shards(world, { shards }, run) {
    const { grenade } = listOf(world, run);
    if (grenade) scatterShards(world, grenade, shards, run.x, run.y, blamed(world, run));
  },

  spawn: bringIn,
  change: changeUnit,
  open: (world, { open }) => openTile(world, open),
  close: (world, { close }) => closeTile(world, close),

  sound(world, effect, run) {
    const isEverywhere = listOf(world, run).source === 'trigger' && !effect.at && effect.on === undefined;
    emit(world, {
      type: 'sound',
      sound: effect.sound,
      at: isEverywhere ? null : (placeOf(world, effect, run) ?? null),
    });
  },
  message: (world, { message }) => emit(world, { type: 'message', text: message }),
  say({ progress: { lines } }, { say, by }) {
    if (lines.length < DIALOGUE.waiting) lines.push({ text: say, by: by ?? null });
  },

  wait(world, { wait }, run) {
    run.resumeAt = world.tick + toTicks(wait);
  },
  set: (world, { set, to }) => setVariable(world, set, () => to),
  add: (world, { add, by = 1 }) => setVariable(world, add, (value) => value + by),
  reveal: (world, { reveal }) => revealObjective(world, reveal),
  checkpoint: (world) => emit(world, { type: 'checkpoint' }),
  win: (world, { win }) => endMission(world, null, win),
  lose: (world, { lose }) => endMission(world, 'scripted', lose),
};

export function perform(world: World, effect: AnyEffect, run: EffectRun): void {
  spend(world, WORK.entity);
  (HANDLERS[kindOf(effect)] as Handler<AnyEffect>)(world, effect, run);
}
