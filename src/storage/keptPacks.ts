// The packs that a player has added. They are too large for `localStorage`, so they are in IndexedDB.
import * as z from 'zod';
import type { PackFiles } from '../pack/files.ts';

const DATABASE = 'infight';
const PACKS = 'packs';
const VERSION = 1;

const recordSchema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  name: z.string(),
  files: z.map(z.string(), z.instanceof(Uint8Array)),
});

export interface KeptPack {
  readonly id: string;
  readonly name: string;
  readonly files: PackFiles;
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(PACKS, { keyPath: 'id' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Settles once the change is on disk. Rejects if the storage is full or switched off. */
async function transact<Result>(mode: IDBTransactionMode, ask: (packs: IDBObjectStore) => IDBRequest<Result>) {
  const database = await openDatabase();
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(PACKS, mode);
    const request = ask(transaction.objectStore(PACKS));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** Undefined for a record that is damaged, or from a newer version. Those stay where they are. */
export const readKeptPack = (record: unknown): KeptPack | undefined => recordSchema.safeParse(record).data;

export const keptPacks = async (): Promise<(KeptPack | undefined)[]> =>
  (await transact('readonly', (packs) => packs.getAll())).map(readKeptPack);

export const keepPack = (pack: KeptPack): Promise<unknown> =>
  transact('readwrite', (packs) => packs.put({ version: VERSION, ...pack }));

export const forgetPack = (id: string): Promise<unknown> => transact('readwrite', (packs) => packs.delete(id));
