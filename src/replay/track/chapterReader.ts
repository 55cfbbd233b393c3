import * as z from 'zod';
import type { GameEvent } from '../../sim/events.ts';
import { unpack } from '../packing.ts';
import { readEvents } from './events.ts';
import { SHOWN, type Shown, TABLE_NAMES, type TableName } from './shown.ts';
import { storedRowSchema, Table } from './table.ts';
import { CHAPTER_TICKS, type Track } from './track.ts';

const dataSchema = z.object({
  tables: z.record(z.string(), z.array(storedRowSchema)),
  events: z.array(z.tuple([z.number(), z.array(z.unknown())])),
});

export type Tables = { readonly [Name in TableName]: Table<Shown[Name]> };

function dataOf(track: Track, index: number) {
  try {
    return dataSchema.parse(unpack(track.chapters[index].data));
  } catch {
    return null;
  }
}

/** One chapter, unpacked. A damaged one shows nothing. */
export class ChapterReader {
  readonly tables: Tables;
  readonly isDamaged: boolean;
  readonly #events: Map<number, unknown[]>;

  constructor(track: Track, index: number) {
    const start = index * CHAPTER_TICKS;
    const data = dataOf(track, index);
    this.isDamaged = data === null;
    const read = <Name extends TableName>(name: Name) => [
      name,
      new Table(SHOWN[name], data?.tables[name] ?? [], start),
    ];
    this.tables = Object.fromEntries(TABLE_NAMES.map(read));
    this.#events = new Map(data?.events.map(([ticks, events]) => [start + ticks, events]));
  }

  /** The events of the step that led to this tick. */
  eventsAt(tick: number): GameEvent[] {
    return readEvents(this.#events.get(tick) ?? [], tick - 1);
  }
}
