import { toTicks } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import type { Mark } from './track.ts';

/** A chain of barrels, or a whole brawl, is one moment. */
const SAME_MOMENT_TICKS = toTicks(4);

function notable(event: GameEvent, frame: Frame): Omit<Mark, 'tick'> | undefined {
  if (event.type === 'wave') return { kind: 'wave', label: `Wave ${event.wave}` };
  if (event.type === 'explosion') {
    const spec = frame.catalog.grenades.byKind.get(event.grenade);
    return spec && { kind: spec.outlook.maddens ? 'gas' : 'blast', label: spec.name };
  }
  if (event.type !== 'down') return undefined;
  const unit = frame.unit(event.unit);
  const by = event.by === null ? undefined : frame.unit(event.by);
  if (unit?.side === 'squad') return { kind: 'survivor', label: `${unit.name} is down` };
  if (unit?.monster) return { kind: 'monster', label: `${unit.name} falls` };
  return unit && by && by.side !== 'squad' ? { kind: 'infighting', label: `${by.name} downs ${unit.name}` } : undefined;
}

/** Picks the moments of a run that are worth finding again. */
export class MarkFinder {
  readonly #latest = new Map<Mark['kind'], number>();

  find(events: readonly GameEvent[], frame: Frame): Mark[] {
    const { tick } = frame;
    return events.flatMap((event) => {
      const mark = notable(event, frame);
      if (!mark || tick - (this.#latest.get(mark.kind) ?? -Infinity) < SAME_MOMENT_TICKS) return [];
      this.#latest.set(mark.kind, tick);
      return { tick, ...mark };
    });
  }
}
