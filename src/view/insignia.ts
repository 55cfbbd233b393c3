// What is told apart by a color and a shape together: factions, and keys with their doors.
import type { FactionSpec } from '../content/catalog.ts';
import { FACTIONS } from '../content/factions.ts';
import { BADGES, type Badge, type ColorName } from '../content/looks.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Lock } from '../level/schema.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { NAMED_COLORS } from './palette.ts';

export interface Insignia {
  readonly color: ColorName;
  readonly badge: Badge;
}

/** The squad has its numbers, and the plain enemy its red uniform. */
export const wearsInsignia = ({ kind, color, badge }: FactionSpec): boolean =>
  kind === 'enemy' ? color !== FACTIONS.enemy.color || badge !== FACTIONS.enemy.badge : kind !== 'squad';

/** The color of a unit's clothes; null for those of its look. Plain civilians keep their own. */
export const uniformOf = ({ faction, look }: { faction: FactionSpec; look: string }): number | null =>
  wearsInsignia(faction) && !(look === 'civilian' && faction.kind === 'neutral') ? NAMED_COLORS[faction.color] : null;

/** Seven colors against eight shapes give 56 pairs before one repeats. */
const KEY_COLORS = ['yellow', 'teal', 'pink', 'purple', 'orange', 'white', 'brown'] as const;
/** Factions take shapes from the start of the list, so keys begin further on. */
const KEY_BADGES = [...BADGES.slice(3), ...BADGES.slice(0, 3)];

/** By the id of each pickup that opens a lock. */
export function keyInsignia(locks: readonly Lock[] = []): ReadonlyMap<string, Insignia> {
  const keys = [...new Set(locks.flatMap(({ key }) => key ?? []))];
  return new Map(
    keys.map((key, n) => [key, { color: KEY_COLORS[n % KEY_COLORS.length], badge: KEY_BADGES[n % KEY_BADGES.length] }]),
  );
}

/** The id of the key that would open a locked door. One that the squad already has does not open it again. */
export function keyTo(frame: Frame, [column, row]: Point): string | undefined {
  const key = frame.level.locks?.find(({ at }) => Math.round(at[0]) === column && Math.round(at[1]) === row)?.key;
  return frame.items().some(({ id }) => id === key) ? undefined : key;
}
