// The ids of entities and objectives, the names of variables, and all that refers to them.
import type { Named } from '../../content/fields.ts';
import { isPickup } from '../../level/checks/checkedLevel.ts';
import { type EntityData, type LevelDocument, levelSchema } from '../../level/schema.ts';
import { namedBy } from '../../level/tidy/schemaFacts.ts';
import { castOf, catalogOf, everyoneIn, isUnit, setAt, valueAt } from './cast.ts';
import { type Leaf, leavesOf, logicOf, mapLeaves } from './leaves.ts';
import { packOf } from './pack.ts';
import type { Path } from './paths.ts';
import { remembered } from './remembered.ts';

/** Something that a field can name. */
export interface Offer {
  readonly id: string;
  readonly entity?: EntityData;
  /** Set if it has no id yet. It gets this one, there, once something refers to it. */
  readonly idPath?: Path;
}

const isEntityId = ({ schema }: Leaf) => namedBy(schema) === 'unit' || namedBy(schema) === 'pickup';
const isObjectiveId = ({ schema }: Leaf) => namedBy(schema) === 'objective';

export const entityReferences = (level: LevelDocument): Leaf[] => logicOf(level).filter(isEntityId);

/** Makes up ids. One that something still refers to is not free, or a deleted unit's role would pass to another. */
function idMaker(taken: readonly unknown[]): (stem: string) => string {
  const [used, counts] = [new Set(taken), new Map<string, number>()];
  return (stem) => {
    let count = (counts.get(stem) ?? 0) + 1;
    while (used.has(`${stem}-${count}`)) count++;
    counts.set(stem, count);
    return `${stem}-${count}`;
  };
}

const entityOffers = remembered((level: LevelDocument): Offer[] => {
  const everyone = everyoneIn(level);
  const newId = idMaker([...everyone.map(({ id }) => id), ...entityReferences(level).map(({ value }) => value)]);
  const placed = castOf(level).length;
  return everyone.flatMap((entity, index) => {
    if (entity.id !== undefined) return { id: entity.id, entity };
    return index < placed ? { id: newId(entity.kind), entity, idPath: ['entities', index, 'id'] } : [];
  });
});

function hiddenObjectives(level: LevelDocument): Offer[] {
  const { objectives = [] } = level;
  const revealed = logicOf(level).filter(isObjectiveId);
  const newId = idMaker([...objectives.map(({ id }) => id), ...revealed.map(({ value }) => value)]);
  return objectives.flatMap(({ id, type, hidden }, index) => {
    if (!hidden) return [];
    return id === undefined ? { id: newId(type), idPath: ['objectives', index, 'id'] } : { id };
  });
}

export function offersOf(level: LevelDocument, named: Named): Offer[] {
  if (named === 'objective') return hiddenObjectives(level);
  if (named === 'variable') {
    const names = logicOf(level).flatMap(({ schema, value }) => (namedBy(schema) === named && value ? `${value}` : []));
    return [...new Set(names)].map((id) => ({ id }));
  }
  const suits = (kind = '') => (named === 'unit' ? isUnit(level, kind) : isPickup(catalogOf(level), kind));
  return entityOffers(level).filter(({ entity }) => suits(entity?.kind));
}

/** Finishes an edit: whatever it has named by an offered id now has that id. */
export function withOfferedIds(before: LevelDocument, after: LevelDocument): LevelDocument {
  const give = (level: LevelDocument, offers: readonly Offer[], isReference: (leaf: Leaf) => boolean) => {
    const leaves = [...logicOf(level), ...leavesOf(levelSchema, packOf(level)?.shared)];
    const named = new Set(leaves.flatMap((leaf) => (isReference(leaf) ? [leaf.value] : [])));
    return offers.reduce((next, { id, idPath }) => (idPath && named.has(id) ? setAt(next, idPath, id) : next), level);
  };
  const [entities, objectives] = [entityOffers(before), hiddenObjectives(before)];
  return give(give(after, entities, isEntityId), objectives, isObjectiveId);
}

/** An entity's id, which it is given if it has none. */
export function identify(level: LevelDocument, index: number): { level: LevelDocument; id: string } {
  const { id, idPath } = entityOffers(level)[index];
  return { level: idPath ? setAt(level, idPath, id) : level, id };
}

/** Gives the entity or objective whose `id` is at a path another one. All that refers to it follows. */
export function changeId(level: LevelDocument, path: Path, id: string | undefined): LevelDocument {
  const before = valueAt(level, path);
  const changed = setAt(level, path, id);
  const isObjective = path[0] === 'objectives';
  const peers: readonly { id?: string }[] = isObjective ? (level.objectives ?? []) : everyoneIn(level);
  if (before === undefined || id === undefined || peers.filter((peer) => peer.id === before).length !== 1)
    return changed;
  const isReference = isObjective ? isObjectiveId : isEntityId;
  return mapLeaves(levelSchema, changed, (leaf) => (leaf.value === before && isReference(leaf) ? id : leaf.value));
}
