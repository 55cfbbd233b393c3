import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';

export type MenuSound = 'move' | 'confirm' | 'back' | 'error' | 'pause' | 'resume';

export interface Playing {
  setVolume(volume: number): void;
  stop(): void;
}

/** Phaser's sound manager, as far as music and menu sounds need it. */
export interface SoundManager {
  add(key: string, buffer: AudioBuffer): void;
  play(key: string, options: { volume: number; loop?: boolean }): Playing;
}

export interface GameAudio {
  /** Howler's context, for Phaser to share. Null without Web Audio. */
  readonly context: AudioContext | null;
  /** Music and menu sounds start once they have a manager to play through. */
  attach(sounds: SoundManager): void;
  /** Silences all that the last run left. Also for restarts. */
  begin(frame: Frame): void;
  /** Call after each tick, with its events. */
  notice(events: readonly GameEvent[], frame: Frame): void;
  /** Call on each display frame: moves the listener, and steers loops and music. Null in the menus. */
  update(frame: Frame | null, paused: boolean): void;
  menu(sound: MenuSound): void;
}
