// What an observer can tell of an enemy besides its wounds: where it is open, what guards it, and what it is doing.
import type { Aspect, Zone } from '../../content/vocabulary.ts';
import type { CardView, Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { escapeHtml } from '../format.ts';
import { armorReading, readsArmor, readsNextCard, readsOpenings, type Tier } from './mappings.ts';

/** An enemy at one moment, with the card that it was playing. */
export interface Sighting {
  readonly unit: UnitDetail;
  readonly card: CardView | undefined;
}

export function sightingOf(frame: Frame, id: string): Sighting | undefined {
  const unit = frame.detail(id);
  return unit && { unit, card: unit.monster ? frame.cards().find((card) => card.unit === id) : undefined };
}

export interface OpeningReading {
  /** Null where the observer can tell only the side. */
  readonly zone: Zone | null;
  readonly from: Aspect;
  /** False while the card has yet to strike. */
  readonly isOpen: boolean;
}

export function readOpening({ unit, card }: Sighting, tier: Tier): OpeningReading | null {
  if (unit.down) return null;
  if (unit.opening)
    return { zone: readsOpenings(tier) ? unit.opening.zone : null, from: unit.opening.from, isOpen: true };
  // A card lies face up for the rest of its turn, after its opening has come and gone.
  const isStriking = Boolean(card?.area) || unit.activity === 'charging';
  return card?.opens && isStriking && readsOpenings(tier) ? { ...card.opens, isOpen: false } : null;
}

export interface Tell {
  readonly kind: 'open' | 'opening' | 'next' | 'front' | 'broken' | 'doing' | 'mask';
  readonly text: string;
}

const SIDE_WORDS: Readonly<Record<Aspect, string>> = { front: 'front', flank: 'flank', rear: 'rear', all: 'all sides' };

function describeOpening({ zone, from, isOpen }: OpeningReading): string {
  const where = zone ? `${zone}, ${SIDE_WORDS[from]}` : SIDE_WORDS[from];
  return `${isOpen ? 'Open' : 'Will open'}: ${where}`;
}

/** Anyone sees a shield. A monster's front is armor like any other. */
function describeFront({ front, monster, guardArc }: UnitDetail, tier: Tier): string | null {
  const armor = front && armorReading(front.armor, tier);
  if (!front || (monster && !armor)) return null;
  const name = monster ? 'Front armor' : 'Shield';
  if (guardArc === 0) return `${name}: down`;
  return armor ? `${name}: ${armor}` : name;
}

/** The zones that have lost a part, which takes a wound that all but the poor tier can see. */
export const brokenParts = ({ broken, parts }: UnitDetail, tier: Tier): Zone[] =>
  tier === 'poor' ? [] : broken.filter((zone) => parts[zone] !== undefined);

function describeDoing({ mood, activity }: UnitDetail): string | null {
  if (activity === 'healing') return mood === 'routed' ? 'Routed, and binding' : 'Treating a wound';
  if (mood === 'wounded') return 'Falling back';
  return mood === 'routed' ? 'Routed' : null;
}

/** The most urgent first. */
export function readTells(sighting: Sighting, tier: Tier): Tell[] {
  const { unit, card } = sighting;
  const opening = readOpening(sighting, tier);
  const broken = brokenParts(unit, tier).map((zone) => unit.parts[zone]);
  const tells: [Tell['kind'], string | false | null | undefined][] = [
    [opening?.isOpen ? 'open' : 'opening', opening && describeOpening(opening)],
    ['next', readsNextCard(tier) && card?.next && `${card.chains ? 'At once' : 'Next'}: ${card.next.name}`],
    ['doing', describeDoing(unit)],
    ['mask', unit.carriesMask && !unit.masked && readsArmor(tier) && 'Carries a mask'],
    ['front', describeFront(unit, tier)],
    ['broken', broken.length > 0 && `Broken: ${broken.join(', ')}`],
  ];
  return unit.down ? [] : tells.flatMap(([kind, text]) => (text ? { kind, text } : []));
}

export function renderTells(tells: readonly Tell[]): string {
  const lines = tells.map(({ kind, text }) => `<li class="tell-${kind}">${escapeHtml(text)}</li>`);
  return lines.length > 0 ? `<ul class="tells">${lines.join('')}</ul>` : '';
}
