import { toTicks } from '../../content/vocabulary.ts';
import type { Inspected } from '../../sim/frame/inspection.ts';
import type { FieldValue } from '../../sim/state.ts';

/** A change stays marked this long, or in a running game it would be gone before it was seen. */
const RECENT_TICKS = toTicks(1);
const MAX_LISTED = 12;

/** `changed` is since the reading before this one. */
export type Freshness = 'changed' | 'recent' | undefined;

export interface Reading {
  readonly name: string;
  readonly text: string;
  readonly freshness: Freshness;
}

export interface ComponentReading {
  readonly name: string;
  readonly fields: readonly Reading[];
}

function textOf(value: FieldValue): string {
  if (typeof value === 'number') return String(Math.round(value * 1000) / 1000);
  if (!Array.isArray(value)) return String(value ?? 'none');
  const more = value.length > MAX_LISTED ? ` +${value.length - MAX_LISTED}` : '';
  return `[${value.slice(0, MAX_LISTED).map(textOf).join(' ')}${more}]`;
}

/** A field with a value for each zone, part or status becomes several, of which the first names the field. */
function flattened([name, value]: [string, FieldValue]): [path: string, name: string, value: FieldValue][] {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return [[name, name, value]];
  return Object.entries(value).map(([label, part], index) => [
    `${name}.${label}`,
    index ? label : `${name}: ${label}`,
    part,
  ]);
}

/** One entity's components as text, and which of them have lately changed. */
export class Readout {
  label = '';
  /** Once it is gone, its last values stay. */
  isGone = false;
  tags: readonly Reading[] = [];
  components: readonly ComponentReading[] = [];
  #known: Map<string, { readonly text: string; readonly changedAt: number }> | undefined;

  update(entity: Inspected | undefined, tick: number): void {
    this.isGone = !entity;
    if (!entity) return;
    const before = this.#known;
    const known: typeof before = new Map();
    const read = (path: string, name: string, text: string): Reading => {
      const last = before?.get(path);
      const changedAt = !before ? -Infinity : last?.text === text ? last.changedAt : tick;
      known.set(path, { text, changedAt });
      const isRecent = changedAt < tick && tick - changedAt < RECENT_TICKS;
      return { name, text, freshness: changedAt === tick ? 'changed' : isRecent ? 'recent' : undefined };
    };
    const all = Object.entries(entity.components).map(([name, values]) => ({
      name,
      fields: Object.entries(values)
        .flatMap(flattened)
        .map(([path, field, value]) => read(`${name}.${path}`, field, textOf(value))),
    }));
    this.label = entity.label;
    this.tags = all.filter(({ fields }) => fields.length === 0).map(({ name }) => read(name, name, ''));
    this.components = all.filter(({ fields }) => fields.length > 0);
    this.#known = known;
  }
}
