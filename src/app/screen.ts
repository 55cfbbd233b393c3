import type { ComponentChildren } from 'preact';
import type { GameAudio } from '../audio/audio.ts';
import type { Input, InputListener, InputMode } from '../input/input.ts';
import type { State } from '../sim/state.ts';
import type { Settings } from '../storage/settings.ts';
import type { View } from '../view/view.ts';
import type { LevelSource } from './levels/source.ts';
import type { Script } from './run.ts';

/** One of the things that can fill the page. The app shows one at a time, and gives it the loop and the input. */
export interface Screen extends Partial<InputListener> {
  readonly inputMode: InputMode;
  /** Called on each display frame, with the real time since the last. */
  update(elapsedMs: number): void;
  render(): ComponentChildren;
  /** The game that `window.infight` reports, if the screen holds one. */
  state?(): State;
}

export interface PlayOptions {
  /** Left out, each attempt has a new one. */
  readonly seed?: number;
  readonly script?: Script;
}

/** What a screen may use of the app. */
export interface Shell {
  readonly view: View;
  readonly audio: GameAudio;
  readonly input: Input;
  readonly settings: Settings;
  /** Renders the screen's panels again at the end of this display frame. */
  refresh(): void;
  show(screen: Screen): void;
  showTitle(): void;
  /** Loads a level and starts it. If it is broken, its problems are shown over whatever was on. */
  play(source: LevelSource, options?: PlayOptions): Promise<void>;
}
