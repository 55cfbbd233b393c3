// Who is in the level, and whether its objectives and waves name the right ones.
import { type Catalog, categoryOf } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { unitStatsSchema } from '../../content/schema.ts';
import type { EntityData } from '../schema.ts';
import { keyPlace, ROOT } from '../text/json.ts';
import { quote, showPoint } from '../text/words.ts';
import { type CheckedLevel, isPickup, labelOf, objectivesOf, sideOf } from './checkedLevel.ts';
import { referenceChecker } from './references.ts';

const UNIT_FIELDS = new Set([...Object.keys(unitStatsSchema.shape), 'patrol']);

function checkSurvivor({ file, catalog, placed, dropped, map, report }: CheckedLevel): void {
  const isSurvivor = (entity: Pick<EntityData, 'kind' | 'side' | 'faction'>) => sideOf(catalog, entity) === 'squad';
  const broken = dropped.some(({ kind }) => typeof kind === 'string' && isSurvivor({ kind }));
  if (placed.some(isSurvivor) || broken || (!map && file.legend)) return;
  const place = file.entities ? report.placeOf(file.entities) : ROOT;
  report.error(place, 'the level has no survivor; add one to "entities", like { "kind": "player", "at": [1, 1] }');
}

/** Whom a field is for, if an entity of this kind has no use for it. */
export function ownerOfIdleField(catalog: Catalog, kind: string, key: string): string | undefined {
  if (key === 'count') return isPickup(catalog, kind) ? undefined : 'a pickup';
  if (key === 'name' && categoryOf(catalog, kind) === 'item') return undefined;
  return UNIT_FIELDS.has(key) && !catalog.units.byKind.has(kind) ? 'a unit' : undefined;
}

function checkFields({ file, catalog, placed, spawned, report }: CheckedLevel): void {
  for (const entity of [...placed, ...spawned, ...(file.waves?.supplies ?? [])]) {
    for (const key of categoryOf(catalog, entity.kind) ? Object.keys(entity) : []) {
      const owner = ownerOfIdleField(catalog, entity.kind, key);
      if (!owner) continue;
      const message = `${quote(key)} is for ${owner}, so ${labelOf(entity)} ignores it`;
      report.warn(keyPlace(report.placeOf(entity), key), message, entity.at);
    }
  }
}

function checkIdsAreUnique({ placed, spawned, report }: CheckedLevel): void {
  const byId = new Map<string, EntityData>();
  for (const entity of [...placed, ...spawned]) {
    if (entity.id === undefined) continue;
    const first = byId.get(entity.id);
    if (first) {
      const message = `duplicate id ${quote(entity.id)}: the ${first.kind} at ${showPoint(first.at)} has it too; rename one`;
      report.error(report.placeOf(entity, 'id'), message, entity.at);
    } else byId.set(entity.id, entity);
  }
}

function checkFollowers({ catalog, placed, spawned, report }: CheckedLevel): void {
  for (const entity of [...placed, ...spawned]) {
    if (!entity.follows || (sideOf(catalog, entity) ?? 'neutral') === 'neutral') continue;
    const message = `only a neutral follows the squad; give ${labelOf(entity)} a "faction" such as "neutral"`;
    report.warn(report.placeOf(entity, 'follows'), message, entity.at);
  }
}

const WANTED = { eliminate: 'an enemy', collect: 'a pickup', escort: 'a unit', protect: 'a unit' } as const;

function checkObjectives(scene: CheckedLevel): void {
  const { file, catalog, placed, spawned, dropped, report } = scene;
  const check = referenceChecker(scene);
  const everyone = [...placed, ...spawned];
  const hasExit = [...everyone, ...dropped].some(({ kind }) => kind === EXIT);
  const hasEnemy = file.waves !== undefined || everyone.some((entity) => sideOf(catalog, entity) === 'enemy');
  for (const objective of file.objectives ?? []) {
    const place = report.placeOf(objective);
    if ((objective.type === 'exit' || objective.type === 'escort') && !hasExit) {
      report.error(place, 'this objective needs an exit; add { "kind": "exit", "at": [column, row] } to "entities"');
    }
    if (objective.type === 'exit' || objective.type === 'survive' || objective.type === 'variable') continue;
    const { type, ids } = objective;
    if (ids ? ids.length === 0 : !hasEnemy) report.warn(place, `there is nothing to ${type}, so this is met at once`);
    for (const [index, id] of ids?.entries() ?? []) check(id, report.placeOf(ids ?? [], index), WANTED[type]);
  }
}

function checkEndlessEnemies(scene: CheckedLevel): void {
  const { file, report } = scene;
  const objective = objectivesOf(scene).find((one) => one.type === 'eliminate' && !one.ids);
  if (!file.waves || !objective) return;
  const fix = file.objectives
    ? 'give it "ids", or use "survive"'
    : 'give the level "objectives", or [] to play for a score';
  report.warn(
    report.placeOf(file.objectives ? objective : file.waves),
    `waves never end, so "eliminate" is met as soon as no enemy stands after the first wave; ${fix}`,
    file.waves.from[0],
  );
}

function checkWaves({ file: { waves }, catalog, report }: CheckedLevel): void {
  for (const entry of waves?.kinds ?? []) {
    if (sideOf(catalog, entry) !== 'squad') continue;
    report.error(report.placeOf(entry, 'kind'), `${quote(entry.kind)} is a survivor; waves are made of enemies`);
  }
  for (const supply of waves?.supplies ?? []) {
    if (!categoryOf(catalog, supply.kind) || isPickup(catalog, supply.kind)) continue;
    report.error(
      report.placeOf(supply, 'kind'),
      `${quote(supply.kind)} is not a pickup, as supplies must be`,
      supply.at,
    );
  }
}

export function checkCast(scene: CheckedLevel): void {
  checkSurvivor(scene);
  checkFields(scene);
  checkIdsAreUnique(scene);
  checkFollowers(scene);
  checkObjectives(scene);
  checkWaves(scene);
  checkEndlessEnemies(scene);
}
