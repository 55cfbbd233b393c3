// Turns events into lines of the combat log, telling no more than the steered survivor could know.
import { categoryOf, entryOf } from '../../content/catalog.ts';
import type { Status } from '../../content/vocabulary.ts';
import { type GameEvent, wasCalled } from '../../sim/events.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { hurtWord, readsWoundsExactly, severityReading, type Tier } from '../diagram/mappings.ts';
import { capitalized } from '../format.ts';

/** From least to most worth the player's eye. */
export const WEIGHT = { brawl: 0, enemy: 1, squad: 2, grave: 3 } as const;

export interface Line {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'gas';
  readonly weight: number;
  readonly hpLost?: number;
  /** For a monster's attack: whom it struck. */
  readonly victim?: string;
  /** A level's message, kept to be read again in a pause. */
  readonly spoken?: boolean;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

const STATUS_NEWS: Readonly<Record<Status, string>> = {
  stun: 'is stunned',
  blind: 'is blinded',
  aggression: 'is maddened by the gas',
  grudge: 'turns on an attacker',
  knockdown: 'is knocked down',
};

const ACT_NEWS = new Map([
  ['disarmed', 'is disarmed'],
  ['mask-broken', 'loses a gas mask'],
  ['enraged', 'is enraged'],
]);

const isMate = (unit: UnitView | undefined) => unit?.side === 'squad';

/** Bad news for the squad, or good news about an enemy. */
const harm = (unit: UnitView, text: string, by?: UnitView): Line =>
  isMate(unit)
    ? { text, tone: 'bad', weight: WEIGHT.squad }
    : by && !isMate(by)
      ? { text, tone: 'gas', weight: WEIGHT.brawl }
      : { text, tone: 'plain', weight: WEIGHT.enemy };

function describeHit(hit: EventOf<'hit'>, unit: UnitView, by: UnitView | undefined, tier: Tier): Line[] {
  const attacker = by?.seen ? by.name : hit.source === 'bullet' ? 'A shot' : 'A blow';
  const cause = { bullet: attacker, melee: attacker, shard: 'Shrapnel', blast: 'A blast' }[hit.source];
  if (hit.location === 'weapon') return [harm(unit, `${cause} hits ${unit.name}'s weapon`, by)];

  const blow = { ...harm(unit, `${cause} hits ${unit.name}`, by), hpLost: tier === 'excellent' ? hit.hpLost : 0 };
  if (hit.hpLost === 0 && tier === 'excellent') return [{ ...blow, text: `${blow.text}: stopped by armor` }];
  const severity = severityReading(hit.wound ?? undefined, tier);
  if (!severity) return [blow];
  const wound = readsWoundsExactly(tier) ? `${severity} wound` : hurtWord(severity);
  return [blow, harm(unit, `${unit.name}: ${wound}, ${hit.location}`, by)];
}

const confirmCalledShot = (hit: EventOf<'hit'>, unit: UnitView): Line[] =>
  wasCalled(hit)
    ? [{ text: `Called shot lands: ${unit.name}'s ${hit.location}`, tone: 'good', weight: WEIGHT.squad }]
    : [];

/** The dice are rolled in the open, but where an enemy's pips stand takes a good eye. */
export const attackLines = ({ log }: EventOf<'maul'>, tier: Tier): string[] =>
  readsWoundsExactly(tier) ? log : log.slice(0, 2);

function describeStatus({ status, on }: EventOf<'status'>, unit: UnitView): Line[] {
  if (status === 'knockdown' && !on && !unit.down) return [{ ...harm(unit, `${unit.name} stands up`), tone: 'plain' }];
  if (!on) return [];
  const line = harm(unit, `${unit.name} ${STATUS_NEWS[status]}`);
  return [status === 'aggression' || status === 'grudge' ? { ...line, tone: 'gas' } : line];
}

function nameOfPickup({ catalog }: Frame, kind: string): string {
  const category = categoryOf(catalog, kind);
  if (category === 'weapon') return entryOf(catalog.weapons, kind).name;
  return category === 'grenade' ? entryOf(catalog.grenades, kind).name : capitalized(kind);
}

/** `unit` is the one that the event is about, which the squad can see, and reads at `tier`. */
export function linesFor(event: GameEvent, unit: UnitView, frame: Frame, tier: Tier): Line[] {
  const by = 'by' in event && event.by !== null ? frame.unit(event.by) : undefined;
  const help = (text: string): Line[] => (isMate(unit) ? [{ text, tone: 'good', weight: WEIGHT.squad }] : []);

  switch (event.type) {
    case 'hit':
      return [...confirmCalledShot(event, unit), ...describeHit(event, unit, by, tier)];
    case 'maul':
      return [{ ...harm(unit, attackLines(event, tier).join('\n')), victim: unit.name }];
    case 'status':
      return describeStatus(event, unit);
    case 'bleed':
      return isMate(unit) ? [{ ...harm(unit, `${unit.name} bleeds`), hpLost: event.hpLost }] : [];
    case 'down': {
      if (isMate(unit)) return [{ text: `${unit.name} is down`, tone: 'bad', weight: WEIGHT.grave }];
      const text = by?.seen ? `${by.name} downs ${unit.name}` : `${unit.name} is down`;
      return [{ text, tone: by?.seen && !isMate(by) ? 'gas' : 'good', weight: WEIGHT.enemy }];
    }
    case 'revive':
      return help(`${by?.name} revives ${unit.name}`);
    case 'heal':
      return help(`${unit.name} ${event.with === 'medkit' ? 'uses a medkit' : 'binds a wound'}`);
    case 'pickup':
      return help(`${unit.name} takes ${nameOfPickup(frame, event.kind)}${event.count > 1 ? ` (${event.count})` : ''}`);
    case 'act':
      return ACT_NEWS.has(event.act) ? [harm(unit, `${unit.name} ${ACT_NEWS.get(event.act)}`)] : [];
    default:
      return [];
  }
}
