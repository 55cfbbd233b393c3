// The ids of entities and objectives, the names of variables, and all that refers to them.
import type { Named } from '../../content/fields.ts';
import { isPickup } from '../../level/checks/checkedLevel.ts';
import type { EntityData, LevelDocument } from '../../level/schema.ts';
import { namedBy } from '../../level/tidy/schemaFacts.ts';
import { castOf, catalogOf, everyoneIn, isUnit, setAt, spawnsIn, valueAt } from './cast.ts';
import { EDITED, type Leaf, leavesOf, logicOf, mapLeaves } from './leaves.ts';
import { everywhere, packOf } from './pack.ts';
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
  const spawns = spawnsIn(level);
  return everyone.map((entity, index) => {
    if (entity.id !== undefined) return { id: entity.id, entity };
    const path = index < placed ? ['entities', index] : spawns[index - placed].path;
    return { id: newId(entity.kind), entity, idPath: [...path, 'id'] };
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

const sharedLeaves = (level: LevelDocument) => leavesOf(EDITED, packOf(level)?.shared);

/** The level in which what is offered has its id. An edit may have taken that away since. */
export const accept = (level: LevelDocument, { id, idPath }: Offer): LevelDocument =>
  idPath && valueAt(level, idPath.slice(0, -1)) ? setAt(level, idPath, id) : level;

/** Finishes an edit: whatever it has named by an offered id now has that id. */
export function withOfferedIds(before: LevelDocument, after: LevelDocument): LevelDocument {
  const give = (level: LevelDocument, offers: readonly Offer[], isReference: (leaf: Leaf) => boolean) => {
    const named = new Set([...logicOf(level), ...sharedLeaves(level)].filter(isReference).map(({ value }) => value));
    return offers.filter(({ id }) => named.has(id)).reduce(accept, level);
  };
  const [entities, objectives] = [entityOffers(before), hiddenObjectives(before)];
  return give(give(after, entities, isEntityId), objectives, isObjectiveId);
}

/** Entities and objectives each have their own ids. Nothing can name a wave's supplies. */
const sortOfId = ([section]: Path) => (section === 'objectives' || section === 'waves' ? section : 'entities');

/** Those that may not share an id with the one at a path, and the test for what can name them. */
function peersOf(level: LevelDocument, path: Path) {
  const sort = sortOfId(path);
  const peers: readonly { id?: string }[] =
    (sort === 'objectives' ? level.objectives : sort === 'entities' ? everyoneIn(level) : undefined) ?? [];
  const before = valueAt(level, path);
  const isOnlyHolder = before !== undefined && peers.filter(({ id }) => id === before).length === 1;
  const isReference = sort === 'objectives' ? isObjectiveId : isEntityId;
  return { peers, before, namesIt: (leaf: Leaf) => isOnlyHolder && leaf.value === before && isReference(leaf) };
}

/** Why the `id` at a path cannot become another, if what refers to it would be lost or would pass to someone else. */
export function whyNotId(level: LevelDocument, path: Path, id: string | undefined): string | undefined {
  const { peers, before, namesIt } = peersOf(level, path);
  if (id === before) return undefined;
  if (id !== undefined) return peers.some((peer) => peer.id === id) ? `The id “${id}” is taken.` : undefined;
  return [...logicOf(level), ...sharedLeaves(level)].some(namesIt)
    ? 'Something names it, so it needs an id.'
    : undefined;
}

/**
 * Gives the entity or objective whose `id` is at a path another one. All that refers to it follows. If a pack's shared
 * kinds do, they mean its namesake in every mission, so each of those is renamed too.
 */
export function changeId(level: LevelDocument, path: Path, id: string | undefined): LevelDocument {
  const { before, namesIt } = peersOf(level, path);
  if (id === before || whyNotId(level, path, id)) return level;
  const changed = setAt(level, path, id);
  const rename = <Part>(part: Part, follows: (leaf: Leaf) => boolean) =>
    mapLeaves(EDITED, part, (leaf) => (follows(leaf) ? id : leaf.value));
  if (!sharedLeaves(level).some(namesIt)) return rename(changed, namesIt);
  const isNamesake = (leaf: Leaf) =>
    leaf.value === before && leaf.path.at(-1) === 'id' && sortOfId(leaf.path) === sortOfId(path);
  return everywhere(changed, (part) => rename(part, (leaf) => namesIt(leaf) || isNamesake(leaf)));
}
