import { toTicks } from '../../content/vocabulary.ts';
import type { Line } from './lines.ts';

export const MAX_ENTRIES = 60;
/** A line that comes again within this time is counted instead of repeated. */
const MERGE_TICKS = toTicks(4);
/** Within a burst it keeps its place, so the log holds still; after a gap it moves down, so the order stays true. */
const BURST_TICKS = toTicks(1);
/** How long a line is news, and how many rows of news show while the fight runs. */
const NEWS_TICKS = toTicks(8);
const NEWS_ROWS = 7;

export interface Entry extends Line {
  readonly key: number;
  tick: number;
  count: number;
  hpLost: number;
}

/** A bounded log, oldest first, in which a crowd's brawl never pushes out what happened to the squad. */
export class CombatLog {
  readonly entries: Entry[] = [];
  #nextKey = 0;

  copy(): CombatLog {
    const copy = new CombatLog();
    copy.entries.push(...this.entries.map((entry) => ({ ...entry })));
    copy.#nextKey = this.#nextKey;
    return copy;
  }

  add(line: Line, tick: number): void {
    const hpLost = line.hpLost ?? 0;
    const isRepeat = (entry: Entry) =>
      entry.text === line.text &&
      entry.speaker === line.speaker &&
      entry.tone === line.tone &&
      !entry.victim &&
      tick - entry.tick <= MERGE_TICKS;
    const repeated = this.entries.findLast(isRepeat);
    if (repeated) {
      if (tick - repeated.tick > BURST_TICKS)
        this.entries.push(...this.entries.splice(this.entries.indexOf(repeated), 1));
      Object.assign(repeated, { tick, count: repeated.count + 1, hpLost: repeated.hpLost + hpLost });
      return;
    }
    this.entries.push({ ...line, key: this.#nextKey++, tick, count: 1, hpLost });
    if (this.entries.length > MAX_ENTRIES) this.#dropOne(tick);
  }

  /** The few recent entries that matter most. */
  news(tick: number): Set<Entry> {
    const recent = this.entries.filter((entry) => !entry.spoken && tick - entry.tick <= NEWS_TICKS);
    const news = new Set<Entry>();
    let rows = 0;
    for (const entry of recent.sort((a, b) => b.weight - a.weight || b.tick - a.tick)) {
      const height = entry.text.split('\n').length;
      if (rows + height > NEWS_ROWS) continue;
      rows += height;
      news.add(entry);
    }
    return news;
  }

  /** The oldest of the least important goes, though old lines may hold only half of the log against the news. */
  #dropOne(tick: number): void {
    const past = this.entries.filter((entry) => tick - entry.tick > NEWS_TICKS);
    const candidates = past.length > MAX_ENTRIES / 2 ? past : this.entries;
    const least = candidates.reduce((lowest, entry) => (entry.weight < lowest.weight ? entry : lowest));
    this.entries.splice(this.entries.indexOf(least), 1);
  }
}
