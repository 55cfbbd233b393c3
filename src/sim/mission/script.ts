// A level's logic, looked up once: its lists of effects, and the variables, pickups, locks and switches that they name.
import { type Catalog, categoryOf, type GrenadeSpec } from '../../content/catalog.ts';
import type { Point } from '../../content/vocabulary.ts';
import {
  type AnyEffect,
  actionsOf,
  conditionsIn,
  effectsIn,
  effectsOfKind,
  isBreathed,
  partsOf,
  spawnedBy,
  statsIn,
  variablesWrittenBy,
} from '../../level/actions.ts';
import { sideOf, spawnedIn } from '../../level/checks/checkedLevel.ts';
import type { Level } from '../../level/schema.ts';
import { tileOf } from '../core/math.ts';
import type { EffectSource } from '../events.ts';

const MOST_ITEMS_SHOWN = 50;

export interface EffectList {
  readonly effects: readonly AnyEffect[];
  readonly source: EffectSource;
  /** The kind that it belongs to, or the card's name. */
  readonly kind: string;
  readonly grenade?: GrenadeSpec;
}

export interface Switch {
  readonly at: Point;
  readonly text: string;
  readonly triggers: number[];
}

/** The triggers' lists come first, so each has its trigger's index. */
function compileLists(level: Level, { grenades, weapons, items, statuses, clouds, units }: Catalog) {
  const lists: EffectList[] = level.triggers.map((trigger) => ({ effects: trigger.do, source: 'trigger', kind: '' }));
  const listOfOwner = new Map<object, number>();
  const add = (owner: object, list: EffectList) => {
    if (list.effects.length > 0 && !listOfOwner.has(owner)) listOfOwner.set(owner, lists.push(list) - 1);
  };
  for (const spec of grenades.list)
    add(spec, { effects: spec.effects, source: 'grenade', kind: spec.kind, grenade: spec });
  for (const spec of weapons.list) add(spec, { effects: spec.onHit, source: 'weapon', kind: spec.kind });
  for (const spec of items.list) add(spec, { effects: spec.effects, source: 'item', kind: spec.kind });
  for (const spec of statuses.list) {
    add(spec, { effects: spec.eachTurn, source: 'status', kind: spec.kind });
    add(spec.onFall, { effects: spec.onFall, source: 'status', kind: spec.kind });
  }
  for (const spec of clouds.list)
    add(spec, { effects: spec.inside.filter((effect) => !isBreathed(effect)), source: 'cloud', kind: spec.kind });
  const stats = [...units.list, ...statsIn(level)];
  for (const reflexes of new Set(stats.map(({ reflexes }) => reflexes)))
    for (const reflex of reflexes ?? []) add(reflex, { effects: reflex.effects, source: 'reflex', kind: reflex.on });
  const decks = new Set(stats.flatMap(({ deck, hurtDeck, reactions }) => [deck, hurtDeck, reactions]));
  for (const deck of decks)
    for (const { effects, name = 'Attack' } of deck ?? [])
      if (effects) add(effects, { effects, source: 'card', kind: name });
  return { lists, listOfOwner };
}

const indexed = <Key>(keys: Iterable<Key>) => new Map([...new Set(keys)].map((key, index) => [key, index]));

function grouped<Key, Value>(pairs: Iterable<readonly [Key, Value]>): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const [key, value] of pairs) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return groups;
}

export const switchKey = ([x, y]: Point): string => `${tileOf(x)},${tileOf(y)}`;

function compileSwitches({ triggers }: Level) {
  const uses = triggers.flatMap(({ when }, trigger) =>
    partsOf(when).flatMap((part) => ('use' in part ? [[switchKey(part.use), { ...part, trigger }] as const] : [])),
  );
  const byKey = grouped(uses);
  const switches = [...byKey.values()].map(
    (same): Switch => ({
      at: [tileOf(same[0].use[0]), tileOf(same[0].use[1])],
      text: same.find(({ text }) => text)?.text ?? '',
      triggers: same.map(({ trigger }) => trigger),
    }),
  );
  return { switches, switchIndex: indexed(byKey.keys()) };
}

export function compileScript(level: Level, catalog: Catalog) {
  const { triggers, objectives, locks = [] } = level;
  const [effects, conditions] = [effectsIn(level), conditionsIn(level)];
  const revealed = new Set<string | undefined>(effectsOfKind(effects, 'reveal').map(({ reveal }) => reveal));
  const changes = effectsOfKind(actionsOf(level), 'change');
  const askedFor = objectives.flatMap((objective, index) =>
    objective.type === 'collect' ? objective.ids.map((id) => [id, index] as const) : [],
  );
  const wanted = indexed([
    ...locks.flatMap(({ key }) => key ?? []),
    ...askedFor.map(([id]) => id),
    ...conditions.flatMap((when) => ('collect' in when ? when.collect : [])),
  ]);
  const wantedEntities = [...level.entities, ...spawnedIn(level)].flatMap((entity) =>
    entity.id !== undefined && wanted.has(entity.id) ? [[entity.id, entity] as const] : [],
  );
  return {
    ...compileLists(level, catalog),
    ...compileSwitches(level),
    triggerIndices: Int32Array.from(triggers.keys()),
    /** By a unit's id: the triggers that wait for it to go down. */
    triggersOnFall: grouped(
      triggers.flatMap(({ when }, index) => ('down' in when ? [[when.down, index] as const] : [])),
    ),
    enemiesByTrigger: triggers.map(
      (trigger) => spawnedBy(trigger.do).filter((entity) => sideOf(catalog, entity) === 'enemy').length,
    ),
    /** By name: its place in `progress.variables`. */
    variables: indexed([
      ...variablesWrittenBy(effects),
      ...[...conditions, ...objectives].flatMap((when) => ('variable' in when ? when.variable : [])),
    ]),
    /** By the id of each pickup that the level asks about: its place in `progress.collected`. */
    wanted,
    wantedTemplates: new Map(wantedEntities),
    /** The first few of them that are items, for the HUD to list. */
    wantedItems: wantedEntities
      .filter(([, { kind }]) => categoryOf(catalog, kind) === 'item')
      .slice(0, MOST_ITEMS_SHOWN),
    objectivesByPickup: grouped(askedFor),
    doorsByKey: grouped(locks.map(({ key, at }) => [key, at] as const)),
    objectivesById: grouped(objectives.map(({ id }, index) => [id, index] as const)),
    /** By objective: whether it waits for a `reveal`. One that is hidden with none is a secret, and starts at once. */
    isDormant: objectives.map(({ hidden, id }) => hidden === true && revealed.has(id)),
    /** The objectives that can fail, or that stay met once they are. */
    watchedObjectives: Int32Array.from(
      objectives.flatMap(({ type, optional, hidden, within }, index) =>
        optional || hidden || within !== undefined || type === 'escort' || type === 'protect' ? index : [],
      ),
    ),
    changes,
    changeIndex: indexed(changes),
  };
}
