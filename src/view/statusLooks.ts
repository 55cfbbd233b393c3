// How a unit's statuses show on it. All follows from their traits, looks and colors, so a level's own show too.
import type { Catalog } from '../content/catalog.ts';
import { statusesShown, type UnitView } from '../sim/frame/frame.ts';
import { dyeOf } from './paint/dyes.ts';
import { NAMED_COLORS } from './palette.ts';

type Afflicted = Pick<UnitView, 'statuses' | 'down'>;

/** The ticks until it sees again. */
export const blindTicksOf = (catalog: Catalog, unit: Afflicted): number =>
  statusesShown(catalog, unit).reduce((most, { spec, ticksLeft }) => Math.max(most, spec.blind ? ticksLeft : 0), 0);

export function statusLooksOf(catalog: Catalog, unit: Afflicted) {
  const specs = unit.down ? [] : statusesShown(catalog, unit).map(({ spec }) => spec);
  const upright = specs.filter(({ look }) => look !== 'knockdown');
  const dazing = upright.find(({ helpless }) => helpless);
  const maddening = upright.find(({ maddened }) => maddened) ?? upright.find(({ look }) => look === 'grudge');
  // Flames tell of burning, and a figure in their color would be lost among them.
  const telling = dazing ?? (maddening ? undefined : upright.find(({ look }) => look !== 'burning'));
  const burning = specs.find(({ look }) => look === 'burning');
  return {
    /** Of several colors, that of the status that matters most in a fight. */
    dye: telling ? dyeOf(NAMED_COLORS[telling.color]) : null,
    /** A brawler keeps its own colors, so that it can be told from the others, and glows. */
    aura: maddening ? dyeOf(NAMED_COLORS[maddening.color]) : null,
    /** The statuses that have an icon. One stands for all that make it brawl. */
    marks: specs.filter((spec) => spec === maddening || !(spec.maddened || spec.look === 'grudge')),
    dazed: dazing !== undefined,
    prone: upright.length < specs.length,
    flames: burning ? NAMED_COLORS[burning.color] : null,
  };
}

/** Whether these are the statuses that are on, in this order. Their looks do not depend on the time left. */
export function areOn(kinds: readonly string[], statuses: Afflicted['statuses']): boolean {
  let count = 0;
  for (const kind in statuses) if (kind !== kinds[count++]) return false;
  return count === kinds.length;
}

export type StatusLooks = ReturnType<typeof statusLooksOf>;
