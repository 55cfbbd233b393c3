import type Phaser from 'phaser';
import type { SoundManager } from '../audio/audio.ts';
import type { Point } from '../content/vocabulary.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame, ThrowPreview } from '../sim/frame/frame.ts';

/** Another player at this screen. */
export interface Companion {
  readonly player: number;
  readonly unit: string;
  readonly aim: Point | null;
  readonly preview: ThrowPreview | null;
}

/** What the app tells the view on each display frame. */
export interface RenderOptions {
  readonly frame: Frame;
  /** How far this moment is between the last tick and the next, from 0 to 1. */
  readonly blend: number;
  /** Game time since the last draw, in ms: 0 in a pause, so that effects freeze too. */
  readonly elapsed: number;
  /** Where the player aims; null draws no crosshair and does not lean the camera. */
  readonly aim: Point | null;
  readonly preview: ThrowPreview | null;
  readonly tacticalPause: boolean;
  readonly selectedEnemy: string | null;
  /** The camera holds these too. */
  readonly companions?: readonly Companion[];
  /** What to call each player, by number. */
  readonly playerNames?: readonly (string | undefined)[];
  /** Set, the camera goes here instead of following the steered survivor, and nothing is hidden. */
  readonly freeCamera: { readonly at: Point; readonly zoom: number } | null;
}

/** A free camera hides nothing, and nor does a defeat: the player gets to see who did it. */
export const showsAll = ({ freeCamera, frame }: RenderOptions): boolean =>
  freeCamera !== null || frame.outcome === 'lost';

export interface View {
  readonly sounds: SoundManager;
  /** Phaser's keys, pointers and gamepads. */
  readonly input: Phaser.Input.InputPlugin;
  /** Has Phaser's loop call back on each display frame, with the real time since the last. */
  onFrame(update: (elapsedMs: number) => void): void;
  /** Clears all that the last run left, and puts the camera on the steered survivor. Also for restarts. */
  begin(frame: Frame): void;
  /** Call after each tick, with its events. */
  notice(events: readonly GameEvent[], frame: Frame): void;
  /** Says what this display frame shows. Call it from `onFrame`. */
  draw(shot: RenderOptions): void;
  /** Between a position and page coordinates, by the camera as last drawn. */
  toScreen(position: Point): Point;
  toWorld(page: Point): Point;
}
