// What wounds really do to a unit, in words. A monster fires no gun, and a blade needs no skill.
import { type Penalties, WOUND_PENALTIES } from '../../content/injuries.ts';
import type { Wound, Zone } from '../../content/vocabulary.ts';
import type { UnitDetail } from '../../sim/frame/frame.ts';

export type Sufferer = Pick<UnitDetail, 'side' | 'monster' | 'weapons'>;

export interface WoundEffect {
  /** Short enough to stand beside the figure. */
  readonly label: string;
  readonly meaning: string;
}

/** Null where the penalty costs that unit nothing. */
type Wording = (total: number, unit: Sufferer) => [label: string, meaning: string] | null;

/** A survivor can always pick up a gun. */
const shoots = ({ side, monster, weapons }: Sufferer) =>
  side === 'squad' || (!monster && weapons.some(({ spec }) => spec.type === 'gun'));

const WORDINGS: Readonly<Record<keyof Penalties, Wording>> = {
  perception: (total, { side }) => [
    `-${total} perception`,
    side === 'squad' ? 'Reads enemies less well' : 'Slower to react',
  ],
  bleed: (total) => [`${total}/turn`, `Loses ${total} HP every two seconds`],
  skill: (total, unit) => (shoots(unit) ? [`-${total} skill`, 'Shots spread wider'] : null),
  noTwoHands(_, unit) {
    if (unit.monster) return ['-1 attack die', 'Each attack rolls one die fewer, but at least one'];
    const needsBoth = shoots(unit) || unit.weapons.some(({ spec }) => spec.hands === 2);
    return needsBoth ? ['No 2H', 'Cannot use a two-handed weapon'] : null;
  },
  move: (total) => [`-${total} move`, 'Moves more slowly'],
  halfMove: () => ['½ move', 'Moves at half speed'],
  noRun(_, { side, monster }) {
    if (monster) return ['No charge', 'Cannot charge or leap'];
    return ['No run', side === 'squad' ? 'Cannot sprint or dodge' : 'Cannot run'];
  },
};

const PLAIN_SURVIVOR: Sufferer = { side: 'squad', monster: false, weapons: [] };

/** What all the wounds in a zone cost together. */
export function woundEffects(wounds: readonly Wound[], zone: Zone, unit: Sufferer): WoundEffect[] {
  const costs = wounds.filter((wound) => wound.zone === zone).map(({ severity }) => WOUND_PENALTIES[zone][severity]);
  return (Object.keys(WORDINGS) as (keyof Penalties)[]).flatMap((name) => {
    const total = costs.reduce((sum, cost) => sum + Number(cost[name] ?? 0), 0);
    const words = total > 0 && WORDINGS[name](total, unit);
    return words ? { label: words[0], meaning: words[1] } : [];
  });
}

export function woundLabels(wounds: readonly Wound[], zone: Zone, unit = PLAIN_SURVIVOR): string[] {
  const labels = woundEffects(wounds, zone, unit).map(({ label }) => label);
  return labels.length === 0 && wounds.some((wound) => wound.zone === zone) ? ['No effect'] : labels;
}
