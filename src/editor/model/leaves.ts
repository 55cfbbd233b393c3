// Finds every name and place in a level by its schema, so that renaming, resizing and the map know each new field.
import * as z from 'zod';
import { type EntityData, type LevelDocument, levelSchema } from '../../level/schema.ts';
import { groupOf, type Schema } from '../../level/tidy/schemaFacts.ts';
import { castOf } from './cast.ts';
import { fieldOf, type Path } from './paths.ts';
import { remembered } from './remembered.ts';
import { schemaOf } from './schemas.ts';

/** A map's art is one piece to the editor: its numbers are no places, and its text no names. */
export const EDITED = levelSchema.omit({ scenery: true });

/** A value with no fields of its own. A position is one, and so is a key that names a kind. */
export interface Leaf {
  readonly schema: Schema;
  readonly value: unknown;
  readonly path: Path;
}

/** Replaces each leaf with what `change` returns, and shares all that stays the same. */
export function mapLeaves<Value>(field: Schema, value: Value, change: (leaf: Leaf) => unknown, path: Path = []): Value {
  if (value === undefined) return value;
  const schema = schemaOf(field, value);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const items = value.map((item, index) => mapLeaves(schema.element, item, change, [...path, index]));
    return items.every((item, index) => item === value[index]) ? value : (items as Value);
  }
  if (!(schema instanceof z.ZodObject || schema instanceof z.ZodRecord))
    return change({ schema, value, path }) as Value;
  const before = Object.entries(value as object);
  const after = before.map(([key, part]) => {
    const inner = (schema instanceof z.ZodRecord ? schema.valueType : fieldOf(schema.shape, key)) as Schema | undefined;
    const namesKind = schema instanceof z.ZodRecord && groupOf(schema.keyType);
    return [
      namesKind ? change({ schema: schema.keyType, value: key, path: [...path, key] }) : key,
      inner ? mapLeaves(inner, part, change, [...path, key]) : part,
    ];
  });
  const isSame = after.every(([key, part], index) => key === before[index][0] && part === before[index][1]);
  return isSame ? value : Object.fromEntries(after);
}

export function leavesOf(schema: Schema, value: unknown, path: Path = []): Leaf[] {
  const leaves: Leaf[] = [];
  mapLeaves(schema, value, (leaf) => leaves.push(leaf) && leaf.value, path);
  return leaves;
}

export const isPlace = (leaf: Leaf): leaf is Leaf & { value: number[] } =>
  leaf.schema instanceof z.ZodTuple && leaf.path.at(-1) !== 'size';

// A level can have thousands of entities, and only those with cards have effects.
const cardsOnly = (entities: readonly EntityData[] | undefined) =>
  entities?.map(({ deck, hurtDeck }) => (deck || hurtDeck ? { deck, hurtDeck } : undefined));

const SECTIONS = (['entities', 'objectives', 'triggers', 'locks', 'waves', 'lamps', 'content'] as const).map((key) => {
  const find = remembered((value: unknown) => {
    const logic = key === 'entities' ? cardsOnly(value as EntityData[] | undefined) : value;
    return leavesOf(levelSchema.shape[key], logic, [key]);
  });
  return (level: LevelDocument) => find(key === 'entities' && level.legend ? castOf(level) : level[key]);
});

const joined = remembered((...sections: Leaf[][]) => sections.flat());

/** The leaves of all that can name an id or a place: objectives, triggers, locks, waves, lamps, kinds and cards. */
export const logicOf = (level: LevelDocument): readonly Leaf[] => joined(...SECTIONS.map((find) => find(level)));
