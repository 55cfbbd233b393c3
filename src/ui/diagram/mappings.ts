import { PERCEPTION_TIERS } from '../../content/injuries.ts';
import { SEVERITIES, type Severity, type Wound, type Zone } from '../../content/vocabulary.ts';
import { decimal } from '../format.ts';

export type Tier = (typeof PERCEPTION_TIERS)[number]['tier'];
export type ZoneState = 'healthy' | Severity | 'down';

const ZONE_COLORS: Readonly<Record<ZoneState, string>> = {
  healthy: '#59636e',
  minor: '#f4d03f',
  moderate: '#f28c28',
  severe: '#e5383b',
  down: '#15171a',
};

/** The least armor for each word, heaviest first. */
const ARMOR_CLASSES = [
  { from: 5, word: 'Heavy' },
  { from: 3, word: 'Medium' },
  { from: 0, word: 'Light' },
] as const;
const ARMOR_UNCERTAINTY = 1;

/** Whether an HP bar with this share left turns red. */
export const isCritical = (share: number): boolean => share <= 0.3;

export const zoneColor = (state: ZoneState): string => ZONE_COLORS[state];

export const worstWound = (wounds: readonly Wound[], zone: Zone): Severity | undefined =>
  SEVERITIES.findLast((severity) => wounds.some((wound) => wound.zone === zone && wound.severity === severity));

export const perceptionTier = (perception: number): Tier =>
  PERCEPTION_TIERS.find(({ from }) => perception >= from)?.tier ?? 'poor';

/** What an observer of that tier can tell of an armor value; null for nothing. */
export function armorReading(armor: number, tier: Tier): string | null {
  if (tier === 'excellent') return decimal(armor);
  const whole = Math.round(armor);
  if (tier === 'good') return `${Math.max(0, whole - ARMOR_UNCERTAINTY)}-${whole + ARMOR_UNCERTAINTY}`;
  return (tier === 'average' && ARMOR_CLASSES.find(({ from }) => armor >= from)?.word) || null;
}

export const readsArmor = (tier: Tier): boolean => tier !== 'low' && tier !== 'poor';

/** The armor that an observer of that tier would assume, to compare zones by. */
export function armorEstimate(armor: number, tier: Tier): number {
  if (tier === 'average') return ARMOR_CLASSES.find(({ from }) => armor >= from)?.from ?? 0;
  return readsArmor(tier) ? armor : 0;
}

/** Whether that tier knows which zone a monster leaves open. Anyone sees from which side. */
export const readsOpenings = (tier: Tier): boolean => tier === 'excellent' || tier === 'good';

export const readsNextCard = (tier: Tier): boolean => tier === 'excellent';

/** Whether that tier tells wounds apart and knows what they cost. */
export const readsWoundsExactly = (tier: Tier): boolean => tier === 'excellent' || tier === 'good';

/** The severity that an observer of that tier takes a wound for. */
export function severityReading(severity: Severity | undefined, tier: Tier): Severity | undefined {
  if (tier === 'poor') return undefined;
  return severity === 'moderate' && !readsWoundsExactly(tier) ? 'minor' : severity;
}

/** The two words of the low tier. */
export const hurtWord = (severity: Severity): string => (severity === 'severe' ? 'badly hurt' : 'hurt');

/** How full the HP bar looks at that tier, from 0 to 1; null when it is hidden. */
export function healthReading(hp: number, maxHp: number, tier: Tier): number | null {
  if (tier === 'low' || tier === 'poor') return null;
  const steps = tier === 'average' ? 4 : 100;
  return Math.ceil((Math.max(0, hp) * steps) / maxHp) / steps;
}
