// Which sounds each event makes, and where.
import type { SoundName } from '../../assets/sounds/sounds.ts';
import { type Line, VOICE_OF_LOOK } from '../../assets/sounds/voices.ts';
import { type Catalog, categoryOf } from '../content/catalog.ts';
import { SOUNDS as EFFECT_SOUNDS } from '../content/looks.ts';
import { TILE } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import type { Act, GameEvent } from '../sim/events.ts';
import type { Frame, UnitView } from '../sim/frame/frame.ts';
import { burstLook, missileOf, wasCrate } from '../view/bursts.ts';
import { lerp, varietyOf } from '../view/maths.ts';

/** A sound that asks to be played. */
export interface Call {
  readonly sound: SoundName;
  /** Null for one that is heard alike everywhere. */
  readonly at: Point | null;
  /** Made by the steered survivor, or meant for the player: never dropped. */
  readonly own: boolean;
  readonly pitch?: number;
  /** One of the level's own sounds. It plays in place of `sound`, as loud and as far. */
  readonly clip?: string;
}

const SOUND_OF_ACT: Readonly<Record<Act, SoundName | { say: Line }>> = {
  reload: 'reload',
  reloaded: 'reloaded',
  'dry-fire': 'dry-fire',
  'switch-weapon': 'switch-weapon',
  disarmed: 'disarmed',
  dodge: 'dodge',
  'sprint-step': 'sprint-step',
  'pull-pin': 'pull-pin',
  'replace-pin': 'replace-pin',
  'mask-broken': 'mask-broken',
  'mask-on': 'mask-on',
  laser: 'laser',
  join: 'join',
  'called-shot': 'called-shot',
  suspicious: { say: 'suspicious' },
  alert: { say: 'alert' },
  flee: { say: 'flee' },
  enraged: { say: 'enraged' },
  'call-medic': { say: 'medic' },
  rout: { say: 'rout' },
  rally: { say: 'alert' },
};

/** A hit on the head sounds sharper. */
const HEAD_PITCH = 1.3;
/** The lowest and highest of the civilians' voices. */
const CIVILIAN_PITCHES = [0.8, 1.35] as const;

export const announce = (sound: SoundName): Call => ({ sound, at: null, own: true });
const placed = (sound: SoundName, at: Point): Call => ({ sound, at, own: false });

/** A call with the sound that a level asked for: its own, or else one of the game's. */
function withSound(call: Call, name: string | undefined, { sounds }: Catalog): Call {
  const sound = EFFECT_SOUNDS.find((known) => known === name) ?? call.sound;
  return { ...call, sound, clip: name !== undefined && sounds.has(name) ? name : undefined };
}

export const madeBy = (unit: UnitView, sound: SoundName, frame: Frame, pitch = 1): Call => ({
  sound,
  at: [unit.x, unit.y],
  own: unit.id === frame.steered,
  pitch,
});

export function saidBy(unit: UnitView, line: Line, frame: Frame): Call {
  const [throat, pitch] = VOICE_OF_LOOK[unit.look];
  const personal = throat === 'civilian' ? lerp(...CIVILIAN_PITCHES, varietyOf(unit.id)) : 1;
  return madeBy(unit, `${throat}-${line}`, frame, pitch * personal);
}

export function stepOf(unit: UnitView, dry: SoundName, frame: Frame): Call {
  const wet = frame.tiles.at(Math.round(unit.x), Math.round(unit.y)) === TILE.water;
  return madeBy(unit, wet ? 'water-step' : dry, frame);
}

function pickupSound(kind: string, frame: Frame): SoundName {
  const category = categoryOf(frame.catalog, kind);
  if (category === 'weapon' || category === 'grenade') return `pickup-${category}`;
  const item = category === 'item' && frame.catalog.items.byKind.get(kind);
  if (item) return `pickup-${item.look}`;
  return kind === 'medkit' || kind === 'armor' ? `pickup-${kind}` : 'pickup-ammo';
}

function tileSound({ was, now, broke }: Extract<GameEvent, { type: 'tile' }>): SoundName {
  if (now === TILE.openDoor) return 'door-open';
  if (!broke) return was === TILE.lockedDoor && now === TILE.door ? 'unlock' : 'door-shut';
  if (was === TILE.glass) return 'glass-break';
  return was === TILE.crate ? 'crate-break' : 'door-break';
}

function hitSound({ met, hpLost, location }: Extract<GameEvent, { type: 'hit' }>): SoundName {
  if (met) return `hit-${met}`;
  if (hpLost > 0) return 'hit-flesh';
  return location === 'weapon' ? 'hit-weapon' : 'hit-armor';
}

function hitCalls(hit: Extract<GameEvent, { type: 'hit' }>, victim: UnitView, frame: Frame): Call[] {
  const steered = victim.id === frame.steered;
  const impact = madeBy(victim, hitSound(hit), frame, hit.location === 'head' ? HEAD_PITCH : 1);
  // The sound of one's own bullet landing is how one knows that it did.
  const calls = [{ ...impact, own: steered || hit.by === frame.steered }];
  if (steered && hit.hpLost > 0) calls.push(announce('wounded'));
  if (hit.wound && !victim.down) calls.push(saidBy(victim, 'hurt', frame));
  return calls;
}

const cardOf = ({ id }: UnitView, frame: Frame) => frame.cards().find(({ unit }) => unit === id);

/** An opening begins with a strike, or with the draw of a move card. */
const openingCalls = (unit: UnitView, frame: Frame) => (unit.opening ? [madeBy(unit, 'opening', frame)] : []);

function unitCalls(event: Extract<GameEvent, { unit: string }>, unit: UnitView, frame: Frame): Call[] {
  const make = (sound: SoundName) => madeBy(unit, sound, frame);
  const say = (line: Line) => saidBy(unit, line, frame);
  switch (event.type) {
    case 'shot':
    case 'swing': {
      const weapon = frame.catalog.weapons.byKind.get(event.weapon);
      return weapon ? [withSound(make(weapon.look), weapon.sound, frame.catalog)] : [];
    }
    case 'act': {
      const sound = SOUND_OF_ACT[event.act];
      if (sound === 'sprint-step') return [stepOf(unit, sound, frame)];
      return [typeof sound === 'string' ? make(sound) : say(sound.say)];
    }
    case 'hit':
      return hitCalls(event, unit, frame);
    case 'throw':
      return [make('throw')];
    case 'status': {
      const status = event.on ? frame.catalog.statuses.byKind.get(event.status) : undefined;
      if (status?.look === 'knockdown') return [make('fall')];
      if (status?.look === 'burning') return [make('singe'), say('flee')];
      return status?.maddened || status?.look === 'grudge' ? [say('enraged')] : [];
    }
    case 'hurt': {
      if (event.hpLost === 0) return [];
      const burns = event.source === 'status' && frame.catalog.statuses.byKind.get(event.kind)?.look === 'burning';
      return [
        ...(burns ? [make('singe')] : []),
        ...(unit.down ? [] : [say('hurt')]),
        ...(unit.id === frame.steered ? [announce('wounded')] : []),
      ];
    }
    case 'wound':
      return unit.down ? [] : [say('hurt')];
    case 'use':
      return [make('switch')];
    case 'change':
      return unit.seen ? [make('change')] : [];
    case 'card':
      return [make(cardOf(unit, frame)?.isReaction ? 'reaction' : 'card'), say('alert'), ...openingCalls(unit, frame)];
    case 'strike': {
      const card = cardOf(unit, frame);
      const isScream = card !== undefined && missileOf(card, unit.look) === 'scream';
      return [placed(isScream ? 'shriek' : 'slam', event.at), say('strike'), ...openingCalls(unit, frame)];
    }
    case 'break':
      return event.part === null
        ? [make('shield-break')]
        : [make('part-break'), ...(unit.down ? [] : [say('enraged')])];
    case 'maul':
      if (event.hits.length === 0) return [make('dice')];
      return [make('dice'), make(event.hits.some((hit) => hit.after > hit.before) ? 'mauled' : 'hit-armor')];
    case 'down':
      return [
        say('down'),
        make(unit.monster ? 'slam' : 'fall'),
        ...(unit.side === 'squad' ? [announce('mate-down')] : []),
      ];
    case 'revive':
      return [{ ...make('revive'), own: true }];
    case 'heal':
      return [make(event.with === 'effect' ? 'medkit' : event.with)];
    case 'pickup':
      return [make(pickupSound(event.kind, frame))];
    case 'spawn':
      return unit.look === 'crawler' ? [make('hatch')] : [];
    case 'bleed':
    case 'drop':
    case 'struck':
      return [];
  }
}

/** A crate that catches fire has no bottle to break. */
function cloudSound({ kind, at }: Extract<GameEvent, { type: 'cloud' }>, frame: Frame): SoundName {
  const look = frame.catalog.clouds.byKind.get(kind)?.look ?? 'gas';
  return look === 'fire' && wasCrate(frame.level, at) ? 'singe' : look;
}

export function callsOf(event: GameEvent, frame: Frame): Call[] {
  const { catalog } = frame;
  switch (event.type) {
    case 'explosion': {
      // A prop's burst is named by the grenade whose effect it has.
      const grenade = catalog.grenades.byKind.get(event.grenade);
      return [withSound(placed(grenade ? burstLook(catalog, grenade) : 'frag', event.at), grenade?.sound, catalog)];
    }
    case 'cloud':
      return event.on ? [placed(cloudSound(event, frame), event.at)] : [];
    case 'sound':
      return [withSound(event.at ? placed('chime', event.at) : announce('chime'), event.sound, catalog)];
    case 'objective':
      return [announce(`objective-${event.news}`)];
    case 'impact':
      return [placed(event.ricochet ? 'ricochet' : `impact-${event.surface}`, event.at)];
    case 'clatter':
      return [placed('clatter', event.at)];
    case 'tile':
      return [placed(tileSound(event), event.at)];
    case 'wave':
      return [announce('wave')];
    case 'message':
      return [announce(event.by === undefined ? 'message' : 'line')];
    case 'checkpoint':
      return [];
    default: {
      const unit = frame.unit(event.unit);
      return unit ? unitCalls(event, unit, frame) : [];
    }
  }
}
