import { TILE_KINDS, type TileName } from '../content/tiles.ts';
import type { Part, Point, Severity, Status, Zone } from '../content/vocabulary.ts';

export type HitSource = 'bullet' | 'shard' | 'melee' | 'blast';

/** What a list of effects belongs to. */
export type EffectSource = 'trigger' | 'grenade' | 'weapon' | 'card' | 'cloud' | 'status' | 'item' | 'reflex';

/** Where an effect came from. `kind` is that of its source, a card's name, a reflex's `on`, or empty for a trigger. */
export type EffectCause = { by: string | null; source: EffectSource; kind: string };

export type MaulHit = {
  /** The location die. */
  roll: number;
  part: Part;
  /** Wounds that armor stopped. */
  stopped: number;
  before: number;
  after: number;
  result: 'none' | 'knockdown' | 'severe';
};

/** What `simulate --events` and the library report. Units are named by id. */
export type Report =
  | { type: 'shot'; unit: string; weapon: string }
  | {
      type: 'hit';
      unit: string;
      by: string | null;
      source: HitSource;
      /** The kind of weapon, or for a blast or a shard the kind of grenade. */
      weapon: string;
      /** The d100; null for a blast, a called shot or a hit on an opening. */
      roll: number | null;
      location: Zone | 'weapon';
      damage: number;
      absorbed: number;
      hpLost: number;
      wound: Severity | null;
      called: boolean;
      /** Whether it found an opening, or a shield or plated face. */
      met: 'opening' | 'front' | null;
    }
  | { type: 'bleed'; unit: string; hpLost: number }
  /** A `damage` effect. */
  | ({ type: 'hurt'; unit: string; hpLost: number } & EffectCause)
  /** A `wound` effect. */
  | ({ type: 'wound'; unit: string; zone: Zone; severity: Severity } & EffectCause)
  | { type: 'throw'; unit: string; grenade: string }
  | { type: 'explosion'; grenade: string; at: Point; shards: number }
  | { type: 'cloud'; kind: string; at: Point; on: boolean }
  | { type: 'status'; unit: string; status: Status; on: boolean; against?: string }
  | { type: 'card'; unit: string; card: string }
  | {
      type: 'maul';
      unit: string;
      by: string;
      rolls: number[];
      accuracy: number;
      evasion: number;
      hits: MaulHit[];
      hpLost: number;
      log: string[];
      /** The names of the severe injuries, if there were any. */
      injuries?: string[];
    }
  | { type: 'down'; unit: string; by: string | null }
  | { type: 'revive'; unit: string; by: string }
  | { type: 'heal'; unit: string; with: 'medkit' | 'binding' | 'effect'; by?: string }
  /** A monster lost a part, or with a `part` of null a unit lost its shield. */
  | { type: 'break'; unit: string; zone: Zone; part: string | null }
  | { type: 'pickup'; unit: string; kind: string; count: number; id: string }
  /** A line of dialogue has `by`: a unit's id, the name of a voice, or nothing. */
  | { type: 'message'; text: string; by?: string }
  /** A survivor used the switch on this tile. */
  | { type: 'use'; unit: string; at: Point }
  /** A trigger gave a unit new stats. */
  | { type: 'change'; unit: string }
  /** A unit that a trigger, a wave or a monster brought in. */
  | { type: 'spawn'; unit: string }
  /** A gun that was knocked away, put down, or left by someone who fell. */
  | { type: 'drop'; unit: string; weapon: string }
  | { type: 'checkpoint' };

export type Surface = 'wall' | 'wood' | 'metal' | 'cover';

/** Cues for sight and sound only. They are no part of the public interface, so they can change freely. */
export type Cue =
  /** Follows the `hit` that it belongs to. `toward` is the unit vector that the blow travelled along. */
  | { type: 'struck'; unit: string; at: Point; toward: Point; effect: 'blood' | 'sparks' }
  | { type: 'impact'; at: Point; normal: Point; surface: Surface; ricochet: boolean }
  | { type: 'swing'; unit: string; weapon: string }
  /** Something that one unit did or suffered. */
  | { type: 'act'; unit: string; act: Act }
  /** A grenade struck a wall or came to rest. */
  | { type: 'clatter'; at: Point }
  /** A tile changed: a door opened, shut or was unlocked, or something broke. `was` and `now` index `TILE_KINDS`. */
  | { type: 'tile'; at: Point; was: number; now: number; broke: boolean }
  /** A monster's attack landed, whether or not anyone was in it. */
  | { type: 'strike'; unit: string; at: Point }
  /** A `sound` effect. With no place it is heard everywhere alike. */
  | { type: 'sound'; sound: string; at: Point | null }
  /** About the level's objective with this index. Only one that is optional, hidden or timed tells that it is done. */
  | { type: 'objective'; index: number; news: 'shown' | 'done' | 'failed' }
  | { type: 'wave'; wave: number };

export type Act =
  | 'reload'
  | 'reloaded'
  | 'dry-fire'
  | 'switch-weapon'
  | 'disarmed'
  | 'dodge'
  | 'sprint-step'
  | 'pull-pin'
  | 'replace-pin'
  | 'mask-broken'
  | 'suspicious'
  | 'alert'
  | 'flee'
  | 'laser'
  | 'enraged'
  | 'join'
  | 'call-medic'
  | 'rout'
  | 'rally'
  | 'mask-on'
  | 'called-shot';

type Maul = Extract<Report, { type: 'maul' }>;

/** What a system tells. A monster's attack has no words yet: for each hit it gives the severe injury's d10, or 0. */
export type Happening = Exclude<Report, Maul> | (Omit<Maul, 'log' | 'injuries'> & { injuryRolls: number[] }) | Cue;
export type SimEvent = Happening & { tick: number };

/** What a tick returns. */
export type GameEvent = (Report | Cue) & { tick: number };

/** Cues that are also reported, in a form that can be kept for ever. */
type ReportedCue =
  | { type: 'tile'; at: Point; was: TileName; now: TileName }
  /** An enemy knows that there is a foe. */
  | { type: 'alert'; unit: string }
  /** A gas mask broke, or was put on. */
  | { type: 'mask'; unit: string; on: boolean }
  /** A soldier's nerve broke, or came back. */
  | { type: 'rout'; unit: string; on: boolean };

export type ReportedEvent = (Report | ReportedCue) & { tick: number };

function reportOf(event: GameEvent): ReportedEvent | undefined {
  const { tick } = event;
  switch (event.type) {
    case 'tile':
      return {
        type: 'tile',
        at: event.at,
        was: TILE_KINDS[event.was].name,
        now: TILE_KINDS[event.now].name,
        tick,
      };
    case 'act':
      if (event.act === 'alert') return { type: 'alert', unit: event.unit, tick };
      if (event.act === 'rout' || event.act === 'rally')
        return { type: 'rout', unit: event.unit, on: event.act === 'rout', tick };
      if (event.act !== 'mask-broken' && event.act !== 'mask-on') return undefined;
      return { type: 'mask', unit: event.unit, on: event.act === 'mask-on', tick };
    case 'struck':
    case 'impact':
    case 'swing':
    case 'clatter':
    case 'strike':
    case 'wave':
    case 'sound':
    case 'objective':
      return undefined;
    default:
      return event;
  }
}

/** Events as `simulate --events` and the library give them. Most cues are left out. */
export const reportsOf = (events: readonly GameEvent[]): ReportedEvent[] =>
  events.flatMap((event) => reportOf(event) ?? []);
