import type { Part, Point, Severity, Status, Zone } from '../content/vocabulary.ts';

export type HitSource = 'bullet' | 'shard' | 'melee' | 'blast';

export interface MaulHit {
  /** The location die. */
  roll: number;
  part: Part;
  /** Wounds that armor stopped. */
  stopped: number;
  before: number;
  after: number;
  result: 'none' | 'knockdown' | 'severe';
}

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
      /** The d100; null for a blast or a called shot. */
      roll: number | null;
      location: Zone | 'weapon';
      damage: number;
      absorbed: number;
      hpLost: number;
      wound: Severity | null;
    }
  | { type: 'bleed'; unit: string; hpLost: number }
  | { type: 'throw'; unit: string; grenade: string }
  | { type: 'explosion'; grenade: string; at: Point; shards: number }
  | { type: 'cloud'; at: Point; on: boolean }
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
    }
  | { type: 'down'; unit: string; by: string | null }
  | { type: 'revive'; unit: string; by: string }
  | { type: 'heal'; unit: string; with: 'medkit' | 'binding' }
  | { type: 'pickup'; unit: string; kind: string; count: number }
  | { type: 'message'; text: string };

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
  /** A tile changed: a door opened, or something broke. `was` is its old index in `TILE_KINDS`. */
  | { type: 'tile'; at: Point; was: number; broke: boolean }
  /** A monster's attack landed, whether or not anyone was in it. */
  | { type: 'strike'; unit: string; at: Point }
  | { type: 'spawn'; unit: string }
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
  | 'called-shot';

export type ReportedEvent = Report & { tick: number };
export type GameEvent = (Report | Cue) & { tick: number };

const REPORTED: Readonly<Record<Report['type'], true>> = {
  shot: true,
  hit: true,
  bleed: true,
  throw: true,
  explosion: true,
  cloud: true,
  status: true,
  card: true,
  maul: true,
  down: true,
  revive: true,
  heal: true,
  pickup: true,
  message: true,
};

/** A called shot is the one bullet or blow that rolls no location. */
export const wasCalled = ({ roll, source }: Extract<Report, { type: 'hit' }>): boolean =>
  roll === null && source !== 'blast';

export const isReported = (event: GameEvent): event is ReportedEvent => event.type in REPORTED;
