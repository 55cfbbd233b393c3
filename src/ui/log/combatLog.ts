import { toTicks } from '../../content/vocabulary.ts';
import { type Line, WEIGHT } from './lines.ts';

export const MAX_ENTRIES = 60;
/** A line that comes again within this time is counted instead of repeated. */
const MERGE_TICKS = toTicks(4);
/** Within a burst it keeps its place, so the log holds still; after a gap it moves down, so the order stays true. */
const BURST_TICKS = toTicks(1);
/** How long a line is news, and how many lines of news show while the fight runs. The routine gets less of both. */
const NEWS = { ticks: toTicks(6), lines: 4 };
const ROUTINE = { ticks: toTicks(3), lines: 2 };

export interface Entry extends Line {
  readonly key: number;
  tick: number;
  count: number;
  hpLost: number;
}

/** A bounded log, oldest first, in which a crowd's brawl never pushes out what happened to the squad. */
export class CombatLog {
  readonly entries: Entry[] = [];
  /** The routine lines of the last few seconds, merged by their gist. */
  #gists: Entry[] = [];
  #nextKey = 0;

  copy(): CombatLog {
    const copy = new CombatLog();
    copy.entries.push(...this.entries.map((entry) => ({ ...entry })));
    copy.#gists = this.#gists.map((entry) => ({ ...entry }));
    copy.#nextKey = this.#nextKey;
    return copy;
  }

  add(line: Line, tick: number): void {
    this.#record(this.entries, line, tick);
    if (this.entries.length > MAX_ENTRIES) this.#dropOne(tick);
    if (!line.gist) return;
    this.#gists = this.#gists.filter((entry) => tick - entry.tick <= ROUTINE.ticks);
    // The sum of a whole brawl's damage says nothing.
    this.#record(
      this.#gists,
      { ...line, text: line.gist, hpLost: line.weight === WEIGHT.brawl ? 0 : line.hpLost },
      tick,
    );
  }

  /** The few recent lines that matter most: first the routine ones, merged, and then the others, oldest first. */
  news(tick: number): Entry[] {
    const best = (entries: Entry[], { ticks, lines }: typeof NEWS) =>
      entries
        .filter((entry) => tick - entry.tick <= ticks)
        // Routine lines repeat all the time, and would keep changing places if the latest won.
        .sort((a, b) => b.weight - a.weight || (a.gist && b.gist ? a.key - b.key : b.tick - a.tick))
        .slice(0, lines);
    const notable = this.entries.filter(({ spoken, quiet, gist }) => !spoken && !quiet && !gist);
    const routine = best(this.#gists, ROUTINE);
    const shown = best(notable, { ...NEWS, lines: NEWS.lines - Math.min(routine.length, 1) });
    return [...routine.slice(0, NEWS.lines - shown.length), ...notable.filter((entry) => shown.includes(entry))];
  }

  #record(entries: Entry[], line: Line, tick: number): void {
    const hpLost = line.hpLost ?? 0;
    const isRepeat = (entry: Entry) =>
      entry.text === line.text &&
      entry.speaker === line.speaker &&
      entry.tone === line.tone &&
      !entry.victim &&
      tick - entry.tick <= MERGE_TICKS;
    const repeated = entries.findLast(isRepeat);
    if (!repeated) {
      entries.push({ ...line, key: this.#nextKey++, tick, count: 1, hpLost });
      return;
    }
    if (tick - repeated.tick > BURST_TICKS) entries.push(...entries.splice(entries.indexOf(repeated), 1));
    Object.assign(repeated, { tick, count: repeated.count + 1, hpLost: repeated.hpLost + hpLost });
  }

  /** The oldest of the least important goes, though old lines may hold only half of the log against the news. */
  #dropOne(tick: number): void {
    const past = this.entries.filter((entry) => tick - entry.tick > NEWS.ticks);
    const candidates = past.length > MAX_ENTRIES / 2 ? past : this.entries;
    const least = candidates.reduce((lowest, entry) => (entry.weight < lowest.weight ? entry : lowest));
    this.entries.splice(this.entries.indexOf(least), 1);
  }
}
