// Turns events into lines of the combat log, telling no more than the steered survivor could know.
import type { StatusSpec } from '../../content/catalog.ts';
import { isHarmful } from '../../content/outlook.ts';
import { STATUSES } from '../../content/statuses.ts';
import type { Severity, Zone } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { hurtWord, readsArmor, readsWoundsExactly, severityReading, type Tier } from '../diagram/mappings.ts';
import { nameOfCause, nameOfPickup } from '../names.ts';
import { isFriend } from './friends.ts';

/** From least to most worth the player's eye. */
export const WEIGHT = { brawl: 0, enemy: 1, squad: 2, grave: 3 } as const;

export interface Line {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'gas';
  readonly weight: number;
  readonly hpLost?: number;
  /** While the fight runs, a routine line shows only as this, counted together with all others of the same gist. */
  readonly gist?: string;
  /** Another panel shows it, so it is only for the whole log. */
  readonly quiet?: boolean;
  /** For a monster's attack: whom it struck. */
  readonly victim?: string;
  /** A level's message, kept to be read again in a pause. */
  readonly spoken?: boolean;
  /** Who said it, in dialogue; empty for a narrator. */
  readonly speaker?: string;
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** Whom an event is about, and who did it. */
interface Subject {
  readonly unit: UnitView;
  readonly by: UnitView | undefined;
  readonly isFriend: boolean;
  readonly tier: Tier;
}

/** Any other status is told by its name, and so is one of these that a level has renamed. */
const STATUS_NEWS = new Map([
  ['stun', 'is stunned'],
  ['blind', 'is blinded'],
  ['aggression', 'is maddened'],
  ['grudge', 'turns on an attacker'],
  ['knockdown', 'is knocked down'],
]);

const ACT_NEWS = new Map([
  ['disarmed', 'is disarmed'],
  ['mask-broken', 'loses a gas mask'],
  ['mask-on', 'puts on a gas mask'],
  ['enraged', 'is enraged'],
  ['call-medic', 'calls for a medic'],
  ['rout', 'breaks and runs'],
  ['rally', 'rallies'],
]);

const HEAL_NEWS = { medkit: 'uses a medkit', binding: 'binds a wound', effect: 'is healed' } as const;

/** Bad news for the squad, or news of someone else. */
function harm({ unit, by, isFriend }: Subject, text: string): Line {
  if (isFriend) return { text, tone: 'bad', weight: WEIGHT.squad };
  if (!by || by.side === 'squad') return { text, tone: 'plain', weight: WEIGHT.enemy };
  return { text, tone: by.faction === unit.faction ? 'gas' : 'plain', weight: WEIGHT.brawl };
}

const help = ({ isFriend }: Subject, text: string): Line[] =>
  isFriend ? [{ text, tone: 'good', weight: WEIGHT.squad }] : [];

function blow(subject: Subject, text: string, hpLost: number, gist = text): Line {
  const line = harm(subject, text);
  const ofOthers = line.tone === 'gas' ? 'Enemies hit each other' : 'Others trade blows';
  return {
    ...line,
    hpLost: subject.tier === 'excellent' ? hpLost : 0,
    gist: line.weight === WEIGHT.brawl ? ofOthers : gist,
  };
}

const frontName = ({ monster }: UnitView) => (monster ? 'front armor' : 'shield');

function describeWound(subject: Subject, wound: Severity | null, zone: Zone, cause?: string): Line[] {
  const { unit, tier } = subject;
  const severity = severityReading(wound ?? undefined, tier);
  if (!severity) return [];
  const words = readsWoundsExactly(tier) ? `${severity} wound` : hurtWord(severity);
  const line = harm(subject, `${unit.name}: ${words}, ${zone}${cause ? ` (${cause})` : ''}`);
  return [
    subject.isFriend && severity === 'severe'
      ? { ...line, weight: WEIGHT.grave }
      : { ...line, quiet: !subject.isFriend },
  ];
}

/** These name no attacker, so that a whole squad's fire makes one line. */
function describeGuard({ met, hpLost }: EventOf<'hit'>, subject: Subject): Line | undefined {
  const { unit, by, tier } = subject;
  if (met === 'opening') {
    const line = blow(subject, `${unit.name} is hit where it is open`, hpLost);
    return by?.side === 'squad' && !subject.isFriend ? { ...line, tone: 'good', gist: undefined } : line;
  }
  if (met !== 'front' || (unit.monster && !readsArmor(tier))) return undefined;
  return blow(subject, `${unit.name}'s ${frontName(unit)} takes a hit`, hpLost);
}

function describeHit(hit: EventOf<'hit'>, subject: Subject): Line[] {
  const { unit, by, tier } = subject;
  const attacker = by?.seen ? by.name : hit.source === 'bullet' ? 'A shot' : 'A blow';
  const cause = { bullet: attacker, melee: attacker, shard: 'Shrapnel', blast: 'A blast' }[hit.source];
  const text = `${cause} hits ${unit.name}`;
  if (hit.location === 'weapon') return [blow(subject, `${text}'s weapon`, 0, `${unit.name}'s weapon is hit`)];
  const gist = `${unit.name} is hit`;
  const guard = describeGuard(hit, subject);
  if (!guard && hit.hpLost === 0 && tier === 'excellent')
    return [blow(subject, `${text}: stopped by armor`, 0, `${unit.name}'s armor holds`)];
  return [guard ?? blow(subject, text, hit.hpLost, gist), ...describeWound(subject, hit.wound, hit.location)];
}

function describeHurt(hurt: EventOf<'hurt'>, subject: Subject, frame: Frame): Line[] {
  const [cause, { name }] = [nameOfCause(frame, hurt), subject.unit];
  return hurt.hpLost > 0 ? [blow(subject, cause ? `${name} is hurt (${cause})` : `${name} is hurt`, hurt.hpLost)] : [];
}

const confirmCalledShot = (hit: EventOf<'hit'>, unit: UnitView): Line[] =>
  hit.called ? [{ text: `Called shot lands: ${unit.name}'s ${hit.location}`, tone: 'good', weight: WEIGHT.squad }] : [];

/** The dice are rolled in the open, but where an enemy's pips stand takes a good eye. */
export const attackLines = ({ log }: EventOf<'maul'>, tier: Tier): string[] =>
  readsWoundsExactly(tier) ? log : log.slice(0, 2);

function statusNews({ kind, name, maddened }: StatusSpec, unit: UnitView, frame: Frame): string {
  const news = name === STATUSES[kind]?.name && STATUS_NEWS.get(kind);
  if (!news) return `${unit.name}: ${name}`;
  const isByGas = maddened && frame.clouds().some(({ spec }) => spec.outlook.maddens);
  return `${unit.name} ${news}${isByGas ? ' by the gas' : ''}`;
}

function describeStatus({ status, on }: EventOf<'status'>, subject: Subject, frame: Frame): Line[] {
  const { unit } = subject;
  if (status === 'knockdown' && !on && !unit.down)
    return [{ ...harm(subject, `${unit.name} stands up`), tone: 'plain' }];
  const spec = frame.catalog.statuses.byKind.get(status);
  if (!on || !spec) return [];
  const line = harm(subject, statusNews(spec, unit, frame));
  if (spec.maddened || status === 'grudge') return [{ ...line, tone: 'gas' }];
  return [isHarmful(spec) ? line : { ...line, tone: 'plain' }];
}

function describeFall(subject: Subject): Line {
  const { unit, by, isFriend } = subject;
  if (isFriend) return { text: `${unit.name} is down`, tone: 'bad', weight: WEIGHT.grave };
  const text = by?.seen ? `${by.name} downs ${unit.name}` : `${unit.name} is down`;
  const isInfighting = by?.seen && by.faction === unit.faction;
  return { text, tone: isInfighting ? 'gas' : unit.side === 'enemy' ? 'good' : 'plain', weight: WEIGHT.enemy };
}

function describeHeal(heal: EventOf<'heal'>, subject: Subject): Line[] {
  const { unit, by, isFriend, tier } = subject;
  const text =
    heal.with === 'medkit' && by?.seen ? `${by.name} treats ${unit.name}` : `${unit.name} ${HEAL_NEWS[heal.with]}`;
  if (isFriend) return help(subject, text);
  return tier === 'poor' ? [] : [harm({ ...subject, by: undefined }, text)];
}

function describeBreak({ part }: EventOf<'break'>, { unit, isFriend }: Subject): Line {
  const text = part === null ? `${unit.name} loses its ${frontName(unit)}` : `${unit.name}: ${part} broken`;
  return { text, tone: isFriend ? 'bad' : 'good', weight: WEIGHT.grave };
}

/** Any other card shows over the monster, and would only fill the log. */
function describeReaction({ card }: EventOf<'card'>, subject: Subject, frame: Frame): Line[] {
  const { id, name } = subject.unit;
  const isReaction = frame.cards().some((played) => played.unit === id && played.isReaction);
  return isReaction ? [harm(subject, `${name} reacts: ${card}`)] : [];
}

function describeUse({ at: [x, y] }: EventOf<'use'>, subject: Subject, frame: Frame): Line[] {
  const text = frame.switches().find(({ at }) => at[0] === x && at[1] === y)?.text;
  return help(subject, `${subject.unit.name} uses a switch${text ? `: ${text}` : ''}`);
}

/** `unit` is the one that the event is about, which the squad can see, and reads at `tier`. */
export function linesFor(event: GameEvent, unit: UnitView, frame: Frame, tier: Tier): Line[] {
  const by = 'by' in event && event.by ? frame.unit(event.by) : undefined;
  const subject = { unit, by, tier, isFriend: isFriend(unit, frame.level) };

  switch (event.type) {
    case 'hit':
      return [...confirmCalledShot(event, unit), ...describeHit(event, subject)];
    case 'hurt':
      return describeHurt(event, subject, frame);
    case 'wound':
      return describeWound(subject, event.severity, event.zone, nameOfCause(frame, event));
    case 'maul':
      return [
        { ...harm({ ...subject, by: undefined }, attackLines(event, tier).join('\n')), victim: unit.name, quiet: true },
      ];
    case 'status':
      return describeStatus(event, subject, frame);
    case 'bleed':
      return subject.isFriend ? [blow(subject, `${unit.name} bleeds`, event.hpLost)] : [];
    case 'down':
      return [describeFall(subject)];
    case 'revive':
      return help(subject, `${by?.name} revives ${unit.name}`);
    case 'heal':
      return describeHeal(event, subject);
    case 'break':
      return [describeBreak(event, subject)];
    case 'card':
      return describeReaction(event, subject, frame);
    case 'pickup':
      return help(
        subject,
        `${unit.name} takes ${nameOfPickup(frame, event)}${event.count > 1 ? ` (${event.count})` : ''}`,
      );
    case 'use':
      return describeUse(event, subject, frame);
    case 'act':
      if (event.act === 'join') return help(subject, `${unit.name} follows the squad`);
      return ACT_NEWS.has(event.act) ? [harm(subject, `${unit.name} ${ACT_NEWS.get(event.act)}`)] : [];
    default:
      return [];
  }
}
