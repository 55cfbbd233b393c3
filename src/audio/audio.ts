import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';

export type MenuSound = 'move' | 'confirm' | 'back' | 'error' | 'pause' | 'resume';

export interface GameAudio {
  /** Silences all that the last run left. Also for restarts. */
  begin(frame: Frame): void;
  /** Call after each tick, with its events. */
  notice(events: readonly GameEvent[], frame: Frame): void;
  /** Call on each display frame: moves the listener, and steers loops and music. Null in the menus. */
  update(frame: Frame | null, paused: boolean): void;
  menu(sound: MenuSound): void;
}
