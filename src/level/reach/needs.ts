// What each objective needs. `sim/mission/objectives.ts` judges the same in a game.
import { toTicks } from '../../content/vocabulary.ts';
import { effectsIn, effectsOfKind, spawnedBy } from '../actions.ts';
import { labelOf, sideOf } from '../checks/checkedLevel.ts';
import type { EntityData, Objective } from '../schema.ts';
import type { Place } from '../text/json.ts';
import { type Fact, onDemand } from './facts.ts';
import type { Hitch, Hitches } from './hitches.ts';
import type { Reach } from './reach.ts';
import type { Thing } from './things.ts';

export interface Need {
  readonly isMet: Fact;
  /** In the file. */
  readonly place: () => Place;
  readonly hitch: (hitches: Hitches) => Hitch;
}

/** Makes the function that lists an objective's needs. Objectives that are alike share one list. */
export function needLister(
  reach: Reach,
  objectives: readonly Objective[],
): (objective: Objective) => (readonly Need[])[] {
  const { facts, things, ground } = reach;
  const { file, catalog, placed, report } = reach.level;
  const { triggers = [], waves } = file;
  const revealed = new Set(effectsOfKind(effectsIn(file), 'reveal').map(({ reveal }) => reveal));
  const guarded = new Set(
    objectives.flatMap((objective) => {
      const mustStand = objective.type === 'escort' || (objective.type === 'protect' && objective.within === undefined);
      return mustStand && !objective.optional ? objective.ids : [];
    }),
  );

  const isEnemy = (entity: Pick<EntityData, 'kind'>) => sideOf(catalog, entity) === 'enemy';
  const named = (ids: readonly string[]) => ids.flatMap((id) => things.named(id) ?? []);
  const about = (thing: Thing, isMet: Fact, hitch: 'outOfReach' | 'outOfFire' | 'undelivered'): Need => ({
    isMet,
    place: () => report.placeOf(thing.entity.at),
    hitch: (hitches) => hitches[hitch](thing),
  });
  const never = (objective: Objective, key: string, name: string, words: string): Need => ({
    isMet: facts.create(),
    place: () => report.placeOf(objective, key),
    hitch: () => ({ name, cause: () => ({ words }) }),
  });

  function allEnemies(): Need[] {
    const certain = triggers.filter(({ unlessDown }) => unlessDown === undefined);
    const enemiesOf = (some: typeof triggers) => spawnedBy(some.flatMap((trigger) => trigger.do)).filter(isEnemy);
    const due = [...placed.filter(isEnemy), ...enemiesOf(certain.filter(({ when }) => 'seconds' in when))];
    const needs = due
      .map((entity) => things.of(entity))
      .filter((enemy) => !things.isExposed(enemy).holds)
      .map((enemy) => about(enemy, facts.anyOf([things.isHurt(enemy), enemy.is('noEnemy')]), 'outOfFire'));
    // Until the first fight, the objective waits for any enemy that a trigger has yet to bring.
    const [awaited] = enemiesOf(certain);
    if (awaited) needs.push(about(things.of(awaited), things.hasEnemy, 'outOfFire'));
    if (!waves?.kinds.every(isEnemy)) return needs;
    const first = things.add({ kind: waves.kinds[0].kind, at: waves.from[0] }, [waves.from[0]]);
    first.isPresent.prove();
    return [...needs, about(first, ground.air.isUnderFire(ground.cellAt(waves.from[0])), 'outOfFire')];
  }

  function anyExit(): Need[] {
    const isMet = facts.anyOf(things.exits.map(things.isReached));
    return things.exits.map((exit) => about(exit, isMet, 'outOfReach'));
  }

  const shared = onDemand((list: () => Need[]) => list());

  function ownNeeds(objective: Objective): Need[] {
    switch (objective.type) {
      case 'exit':
        return shared(anyExit);
      case 'collect':
        return named(objective.ids).map((pickup) => about(pickup, things.isReached(pickup), 'outOfReach'));
      case 'escort':
        return named(objective.ids).map((unit) => about(unit, things.isDelivered(unit), 'undelivered'));
      case 'eliminate':
        if (!objective.ids) return shared(allEnemies);
        return named(objective.ids).map((unit) =>
          guarded.has(unit.entity.id as string)
            ? never(objective, 'ids', labelOf(unit.entity), 'must go down, which fails another objective')
            : about(unit, things.isHurt(unit), 'outOfFire'),
        );
      case 'variable': {
        const place = () => report.placeOf(objective, 'variable');
        return [
          { isMet: reach.variables.reaches(objective), place, hitch: (hitches) => hitches.ofVariable(objective) },
        ];
      }
      case 'survive': {
        const { seconds, within } = objective;
        if (within === undefined || toTicks(seconds) <= toTicks(within) + 1) return [];
        return [never(objective, 'within', `surviving for ${seconds} seconds`, `cannot be done within ${within}`)];
      }
      case 'protect':
        return [];
    }
  }

  /** One that is hidden, and that no effect reveals, starts at once. */
  function showing(objective: Objective): Need[] {
    const { id, hidden } = objective;
    if (!hidden || id === undefined || !revealed.has(id)) return [];
    const place = () => report.placeOf(objective, 'hidden');
    return [{ isMet: reach.isRevealed(id), place, hitch: (hitches) => hitches.ofHidden(id) }];
  }

  return (objective) => [showing(objective), ownNeeds(objective)];
}
