// Reads a file for editing, and finds out beforehand what the editor would not keep of it.
import { stripComments } from 'jsonc-parser';
import * as z from 'zod';
import type { Problem } from '../../level/problems.ts';
import { type ReadOptions, type ReadResult, readLevel } from '../../level/readLevel.ts';
import { readNative } from '../../level/readNative.ts';
import { Report } from '../../level/report.ts';
import { type LevelDocument, levelSchema } from '../../level/schema.ts';
import type { Place } from '../../level/text/json.ts';
import { readSource, type Source } from '../../level/text/source.ts';
import { fold } from '../../level/text/words.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { fieldOf, setIn } from './paths.ts';
import { formOf, required } from './schemas.ts';

export interface Opening {
  /** Null if too little could be read. */
  readonly level: LevelDocument | null;
  /** Without a level, why not. With one, the faults that opening it mends by changing or dropping something. */
  readonly problems: readonly Problem[];
  readonly hasComments: boolean;
  readonly imported: ReadResult['imported'];
  readonly text: string;
}

/** The reader's clean document, with each key that the reader passed over back in its place. */
function withUnknownKeys(source: Source): LevelDocument {
  const report = new Report(source);
  const { document } = readNative(source.value ?? null, '', report);
  const typedAt = ({ parent, key }: Place): unknown =>
    parent && key !== undefined ? fieldOf(typedAt(parent), key) : source.value;

  function restore(wrapped: Schema, clean: unknown): unknown {
    const schema = required(wrapped);
    if (typeof clean !== 'object' || clean === null) return clean;
    if (schema instanceof z.ZodUnion) return restore(formOf(schema, clean), clean);
    if (schema instanceof z.ZodArray) return (clean as unknown[]).map((item) => restore(schema.element, item));
    const entries = Object.entries(clean);
    if (schema instanceof z.ZodRecord) {
      return Object.fromEntries(entries.map(([key, value]) => [key, restore(schema.valueType, value)]));
    }
    if (!(schema instanceof z.ZodObject)) return clean;
    const typed = typedAt(report.placeOf(clean));
    const isKnown = (key: string) =>
      Object.hasOwn(schema.shape, key) || Object.keys(schema.shape).some((name) => fold(name) === fold(key));
    const unknown = Object.entries(typeof typed === 'object' ? (typed ?? {}) : {}).filter(
      ([key, value]) => value !== null && !isKnown(key),
    );
    return Object.fromEntries([
      ...unknown.filter(([key]) => key === '$schema'),
      ...entries.map(([key, value]) => [key, restore(schema.shape[key], value)]),
      ...unknown,
    ]);
  }
  return restore(levelSchema, document) as LevelDocument;
}

export function readForEditing(input: Uint8Array | string, options: ReadOptions = {}): Opening {
  const { document, problems, imported, level: playable } = readLevel(input, options);
  const source = readSource(input, options.name ?? 'level');
  const opening = { imported, text: source.text, hasComments: false };
  // Without its grid a level would open empty, and its rows would be lost.
  if (!document?.grid.length) return { ...opening, level: null, problems };
  const { name = playable?.name } = document;
  if (imported) return { ...opening, level: setIn(document, ['name'], name), problems };
  // A level without a name is called after its file, which a draft no longer has.
  const level = setIn(withUnknownKeys(source), ['name'], name);
  const remaining = new Set(
    problems.length > 0 ? readLevel(writeLevel(level)).problems.map(({ message }) => message) : [],
  );
  return {
    ...opening,
    level,
    problems: problems.filter(({ message }) => !remaining.has(message)),
    hasComments: source.json.includes('/') && stripComments(source.json).length !== source.json.length,
  };
}
