// One file with everything that the player has saved: each stored value, and the editor's drafts.

import * as z from 'zod';
import { LIMITS } from '../level/limits.ts';
import type { LevelDocument } from '../level/schema.ts';
import { linesAndColumns } from '../level/text/locate.ts';
import { readSource } from '../level/text/source.ts';
import { Drafts } from './drafts.ts';
import { expeditionsIn } from './expeditions.ts';
import { packLevel, unpackDraft } from './packedLevel.ts';
import type { Store } from './store.ts';

const FORMAT = 'infight-save';
const VERSION = 1;

const markSchema = z.object({ format: z.literal(FORMAT) });
const newerSchema = z.object({ version: z.int().gt(VERSION) });
const bodySchema = z.object({
  version: z.literal(VERSION),
  values: z.record(z.string(), z.unknown()),
  drafts: z.array(z.string()).default([]),
});

const draftsIn = (store: Store) => new Drafts(store.storage, (message) => store.tell(message));

/** Expeditions are read on demand, and may not have been yet. */
function valuesIn(store: Store) {
  expeditionsIn(store);
  return store.values;
}

const levelsIn = (drafts: Drafts) => drafts.list().flatMap(({ id }) => drafts.open(id) ?? []);

export function exportBackup(store: Store): string {
  const drafts = draftsIn(store);
  const backup = {
    format: FORMAT,
    version: VERSION,
    values: Object.fromEntries([...valuesIn(store)].map(([name, value]) => [name, value.export()])),
    drafts: levelsIn(drafts).map((level) => packLevel(level, 'small')),
    // For mending by hand. An import passes over it.
    setAside: Object.fromEntries(store.setAsideEntries()),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

function readDraft(packed: string, index: number): LevelDocument {
  const level = unpackDraft(packed);
  if (!level) throw new Error(`its draft number ${index + 1} is damaged`);
  return level;
}

function readBackup(content: Uint8Array | string) {
  const { value, text, problems } = readSource(content, FORMAT);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) {
    const [{ line }] = linesAndColumns(text, [error.offset]);
    throw new Error(text ? `line ${line}: ${error.message}` : error.message);
  }
  if (!markSchema.safeParse(value).success) throw new Error('it is not a file that Export made');
  if (newerSchema.safeParse(value).success) throw new Error('it is from a newer version of Infight');
  const body = bodySchema.safeParse(value);
  if (!body.success) throw new Error(`its "${String(body.error.issues[0].path[0])}" part is damaged`);
  return { values: Object.entries(body.data.values), levels: body.data.drafts.map(readDraft) };
}

/** Adds a backup to what is saved, and says what came of it. If any of it is bad, this throws and changes nothing. */
export function importBackup(content: Uint8Array | string, store: Store): string {
  const { values, levels } = readBackup(content);
  const imports = values.flatMap(([name, record]) => valuesIn(store).get(name)?.prepareImport(record) ?? []);

  for (const apply of imports) apply();
  const drafts = draftsIn(store);
  const present = new Set(levelsIn(drafts).map((level) => JSON.stringify(level)));
  const added = levels.filter((level) => !present.has(JSON.stringify(level))).reverse();
  for (const level of added) drafts.save(level, null);

  const names = values.map(([name]) => name);
  const taken = names.filter((name) => store.values.has(name));
  const left = names
    .filter((name) => !store.values.has(name))
    .map((name) => `"${name}", which this version does not know`);
  if (added.length > 0 && drafts.areAllStored) taken.push(added.length === 1 ? '1 draft' : `${added.length} drafts`);
  if (!drafts.areAllStored) left.push('drafts that the storage has no room for');
  return `Imported ${taken.join(', ') || 'nothing'}.${left.length > 0 ? ` Left out: ${left.join('; ')}.` : ''}`;
}

export async function importFile(file: File, store: Store): Promise<string> {
  // One byte past the limit is enough to be refused for it.
  return importBackup(new Uint8Array(await file.slice(0, LIMITS.bytes + 1).arrayBuffer()), store);
}
