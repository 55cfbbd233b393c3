// A diagram is drawn from a reading alone, never from the unit, so what a tier hides cannot reach the markup.
import type { Mark } from '../../content/schema.ts';
import { PARTS, SEVERITIES, ZONE_OF_PART, ZONES, type Zone } from '../../content/vocabulary.ts';
import type { CardView, UnitDetail } from '../../sim/frame/frame.ts';
import { capitalized, decimal } from '../format.ts';
import {
  armorReading,
  healthReading,
  hurtWord,
  readsWoundsExactly,
  severityReading,
  type Tier,
  worstWound,
  type ZoneState,
} from './mappings.ts';
import { brokenParts, readOpening } from './tells.ts';
import { woundEffects, woundLabels } from './woundEffects.ts';

export interface ZoneReading {
  readonly zone: Zone;
  readonly state: ZoneState;
  readonly armor: string | null;
  readonly labels: readonly string[];
  readonly bleeding: boolean;
  /** For each part in the zone. */
  readonly pips: readonly number[];
  readonly tooltip: readonly string[];
  readonly opening: 'open' | 'soon' | null;
  /** A monster has lost its part here. */
  readonly isBroken: boolean;
  readonly marks: readonly Mark[];
}

export interface Reading {
  readonly tier: Tier;
  readonly zones: readonly ZoneReading[];
  readonly health: { readonly share: number; readonly numbers: string | null } | null;
}

/** A line for each wound, with its own penalty. Alike ones share a line. */
function woundLines(unit: UnitDetail, zone: Zone): string[] {
  return SEVERITIES.toReversed().flatMap((severity) => {
    const alike = unit.wounds.filter((wound) => wound.zone === zone && wound.severity === severity);
    if (alike.length === 0) return [];
    const cost = woundLabels([alike[0]], zone, unit).join(', ');
    const name = capitalized(severity);
    return [alike.length === 1 ? `${name} wound: ${cost}` : `${name} wound ×${alike.length}, each: ${cost}`];
  });
}

function readWounds(unit: UnitDetail, zone: Zone, tier: Tier): Omit<ZoneReading, 'opening' | 'isBroken' | 'marks'> {
  const severity = severityReading(worstWound(unit.wounds, zone), tier);
  const armor = armorReading(unit.armor[zone], tier);
  const state: ZoneState = unit.down ? 'down' : (severity ?? 'healthy');
  const heading = [capitalized(zone), ...(armor ? [`Armor: ${armor}`] : [])];

  if (!readsWoundsExactly(tier)) {
    const labels = tier === 'average' && severity ? ['wounded'] : [];
    const seems = severity ? `Looks ${labels[0] ?? hurtWord(severity)}` : 'Looks sound';
    const tooltip = [...heading, tier === 'poor' ? 'No telling' : seems];
    return { zone, state, armor, labels, bleeding: false, pips: [], tooltip };
  }

  const parts = PARTS.filter((part) => ZONE_OF_PART[part] === zone);
  return {
    zone,
    state,
    armor,
    labels: woundLabels(unit.wounds, zone, unit),
    bleeding: zone === 'torso' && severity !== undefined,
    pips: parts.map((part) => unit.pips[part]),
    tooltip: [
      ...heading,
      ...(severity ? woundLines(unit, zone) : ['No wounds']),
      ...woundEffects(unit.wounds, zone, unit).map(({ meaning }) => meaning),
      ...(unit.monster && zone === 'arms' && severity !== 'severe' ? ['A severe wound costs it an attack die'] : []),
      ...parts.filter((part) => unit.pips[part] > 0).map((part) => `Pips on the ${part}: ${unit.pips[part]}`),
      // The sum would give the exact armor away.
      ...(tier === 'excellent' ? [`Damage absorbed: ${decimal(unit.absorbed[zone])}`] : []),
    ],
  };
}

const OPENING_LINES = { open: 'Open: a called shot meets no armor', soon: 'Opens once this card has struck' } as const;

function readZone(unit: UnitDetail, zone: Zone, tier: Tier, card?: CardView): ZoneReading {
  const wounds = readWounds(unit, zone, tier);
  const read = readOpening({ unit, card }, tier);
  const opening = read?.zone === zone ? (read.isOpen ? 'open' : 'soon') : null;
  const isBroken = brokenParts(unit, tier).includes(zone);
  const part = unit.monster && tier !== 'poor' ? unit.parts[zone] : undefined;
  const marks = readsWoundsExactly(tier) ? unit.marks.filter((mark) => ZONE_OF_PART[mark.part] === zone) : [];
  const lines = [
    ...marks.map(({ name, text }) => (text ? `${name}: ${text}` : name)),
    part && `${part}: ${isBroken ? 'broken' : 'a severe wound breaks this'}`,
    opening && OPENING_LINES[opening],
  ];
  return {
    ...wounds,
    opening,
    isBroken,
    marks,
    tooltip: wounds.tooltip.toSpliced(1, 0, ...lines.flatMap((line) => line || [])),
  };
}

/** All that an observer of that tier can tell of a unit, and of the card that it is playing. */
export function readUnit(unit: UnitDetail, tier: Tier, card?: CardView): Reading {
  const share = healthReading(unit.hp, unit.maxHp, tier);
  const numbers = tier === 'excellent' ? `${Math.ceil(unit.hp)}/${Math.ceil(unit.maxHp)}` : null;
  return {
    tier,
    zones: ZONES.map((zone) => readZone(unit, zone, tier, card)),
    health: share === null ? null : { share, numbers },
  };
}
