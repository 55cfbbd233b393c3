// What each kind of effect may do to a level. The level's checks and the mission's objectives both go by this, and
// `sim/mission/effects.ts` has what it then does.
import type { GrenadeEffect } from '../content/effects.ts';
import { CONTENT_GROUPS } from '../content/fields.ts';
import type { UnitStats } from '../content/schema.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Action, Condition, EntityData, LevelDocument, SimpleCondition } from './schema.ts';

/** Of a trigger, or of any kind. */
export type AnyEffect = Action | GrenadeEffect;

type Details = 'at' | 'on' | 'radius' | 'others' | 'chance' | 'seconds' | 'zone' | 'hardenedShare' | 'by' | 'to';
export type EffectKind = Exclude<
  AnyEffect extends infer Each ? (Each extends object ? keyof Each : never) : never,
  Details
>;
export type EffectOf<Kind extends EffectKind> = Extract<AnyEffect, Record<Kind, unknown>>;

/** What each kind must be told in a trigger, which has neither of its own: a unit, a place, or nothing. */
export const NEEDS: Readonly<Record<EffectKind, 'unit' | 'place' | null>> = {
  ...{ damage: 'unit', heal: 'unit', wound: 'unit', status: 'unit', cure: 'unit' },
  ...{ explode: 'place', cloud: 'place', noise: 'place', blast: 'place', shards: 'place' },
  ...{ spawn: null, change: null, open: null, close: null, sound: null, message: null, say: null },
  ...{ wait: null, set: null, add: null, reveal: null, checkpoint: null, win: null, lose: null },
};

const KINDS = Object.keys(NEEDS) as EffectKind[];

export function kindOf(effect: AnyEffect): EffectKind {
  const kind = KINDS.find((candidate) => candidate in effect);
  if (!kind) throw new Error(`unknown effect ${JSON.stringify(effect)}`);
  return kind;
}

export const effectsOfKind = <Kind extends EffectKind>(effects: readonly AnyEffect[], kind: Kind): EffectOf<Kind>[] =>
  effects.filter((effect): effect is EffectOf<Kind> => kind in effect);

/** Whether an effect of a cloud is renewed on every tick, instead of once a turn. */
export const isBreathed = (effect: AnyEffect): effect is EffectOf<'status'> =>
  'status' in effect && (effect.on ?? effect.at ?? effect.radius ?? effect.chance) === undefined;

/** The whole entities, with a place of their own, that some effects bring in. */
export const spawnedBy = (effects: readonly AnyEffect[]): EntityData[] =>
  effectsOfKind(effects, 'spawn').flatMap(({ spawn }) => ('at' in spawn ? spawn : []));

export const placesOpenedBy = (effects: readonly AnyEffect[]): Point[] =>
  effectsOfKind(effects, 'open').map(({ open }) => open);

export const variablesWrittenBy = (effects: readonly AnyEffect[]): Set<string> =>
  new Set(effects.flatMap((effect) => ('set' in effect ? effect.set : 'add' in effect ? effect.add : [])));

export const actionsOf = (level: LevelDocument): Action[] => (level.triggers ?? []).flatMap((trigger) => trigger.do);

/** Every set of a unit's stats that a level writes. */
export function statsIn(level: LevelDocument): UnitStats[] {
  const actions = actionsOf(level);
  return [
    ...Object.values(level.content?.units ?? {}),
    ...(level.entities ?? []),
    ...Object.values(level.legend ?? {}).filter((entry) => typeof entry !== 'string'),
    ...spawnedBy(actions),
    ...effectsOfKind(actions, 'change').map(({ to }) => to),
  ];
}

const EFFECT_FIELDS = ['effects', 'onHit', 'eachTurn', 'onFall', 'inside'] as const;

/** Every effect that a level writes, in its triggers, kinds, cards and reflexes. */
export function effectsIn(level: LevelDocument): AnyEffect[] {
  const { content = {} } = level;
  const ofUnits = statsIn(level).flatMap(({ deck = [], hurtDeck = [], reactions = [], reflexes = [] }) => [
    ...deck,
    ...hurtDeck,
    ...reactions,
    ...reflexes,
  ]);
  const owners: Partial<Record<(typeof EFFECT_FIELDS)[number] | 'name', unknown>>[] = [
    ...ofUnits,
    ...CONTENT_GROUPS.flatMap((group) => Object.values<object>(content[group] ?? {})),
  ];
  const lists = owners.flatMap((owner) => EFFECT_FIELDS.map((field) => owner[field] ?? []));
  return [...actionsOf(level), ...(lists as AnyEffect[][]).flat()];
}

/** The conditions that a joined one is made of. */
export function partsOf(condition: Condition): SimpleCondition[] {
  if ('not' in condition) return partsOf(condition.not);
  if ('all' in condition) return condition.all.flatMap(partsOf);
  return 'any' in condition ? condition.any.flatMap(partsOf) : [condition];
}

export const conditionsIn = (level: LevelDocument): SimpleCondition[] =>
  (level.triggers ?? []).flatMap(({ when }) => partsOf(when));
