import type { ComponentChildren } from 'preact';
import type { GameAudio } from '../audio/audio.ts';
import type { Occasion } from '../coop/offer.ts';
import type { Action } from '../input/actions.ts';
import type { Couch } from '../input/couch.ts';
import type { Input, InputListener, InputMode } from '../input/input.ts';
import type { Level } from '../level/schema.ts';
import type { Recording, Retry } from '../replay/recording.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import type { State } from '../sim/state.ts';
import type { Progress } from '../storage/progress.ts';
import type { Settings } from '../storage/settings.ts';
import type { Signal } from '../storage/signal.ts';
import type { Stored } from '../storage/stored.ts';
import type { Choice } from '../ui/menus/Choices.tsx';
import type { RunRating } from '../ui/menus/EndScreen.tsx';
import type { View } from '../view/view.ts';
import type { Loaded } from './levels/loader.ts';
import type { Editable, LevelSource } from './levels/source.ts';
import type { PackShelf } from './packs/shelf.ts';
import type { Script } from './run.ts';

/** One of the things that can fill the page. The app shows one at a time, and gives it the loop and the input. */
export interface Screen extends Partial<InputListener> {
  readonly inputMode: InputMode;
  /** Called on each display frame, with the real time since the last. */
  update(elapsedMs: number): void;
  render(): ComponentChildren;
  /** The game that `window.infight` reports, if the screen holds one. */
  state?(): State;
  /** The run so far, for a bug report. */
  runSoFar?(): Recording;
  /** Whether leaving it would throw away a run that is well under way. */
  readonly hasRunToLose?: boolean;
  /** These two say which player at this screen it was, counted from 0. */
  press?(action: Action, player?: number): void;
  putPinBack?(player?: number): void;
  /** Whether a gamepad can join now, as one more player. */
  readonly takesGuests?: boolean;
  /** Whether a reload returns to the editor. */
  readonly isPartOfEditor?: boolean;
  /** What the browser's Back button does. Left out, it goes to the title screen. */
  back?(): void;
  /** Called each time that it comes to fill the page. */
  enter?(): void;
  /** Called when another screen takes its place. */
  leave?(): void;
  /** Saves what must outlast the page, which may be about to close. */
  keep?(): void;
}

/** Makes a run count for good: it cannot be restarted, and is left by pulling out. */
export interface Stakes {
  /** Hears the events of each tick. */
  notice(events: readonly GameEvent[], frame: Frame): void;
  /** What pulling out now would cost, as a sentence or two. */
  costOfLeaving(frame: Frame): string;
  pullOut(frame: Frame): void;
  /** Where the results lead, won or lost. */
  readonly onward: Choice;
}

export interface PlayOptions {
  /** Left out, each attempt has a new one. */
  readonly seed?: number;
  readonly script?: Script;
  /** Set for a play-test: the way back to the editor. */
  readonly backToEditor?: () => void;
  /** Set for a pack's mission: the way back to its difficulty and loadout. */
  readonly toBriefing?: () => void;
  /** An address that starts the same run. */
  readonly link?: string;
  /** Keeps the score of a run that has ended or is being left, and says what it was worth. */
  judge?(frame: Frame, retries: readonly Retry[]): RunRating;
  /** What is offered first after a win. */
  readonly next?: Choice;
  readonly stakes?: Stakes;
  /** What `judge` and `stakes` are about, as data that the other pages of a room can be sent. */
  readonly occasion?: Occasion;
}

export interface Playable {
  readonly source: LevelSource;
  readonly options?: PlayOptions;
}

/** What `window.infight.room()` gives. */
export interface RoomReport {
  readonly code: string;
  readonly players: readonly { readonly unit: string; readonly you: boolean }[];
  readonly confirmed: { readonly tick: number; readonly hash: string };
  readonly resyncs: number;
}

/** The online room that this page is in. */
export interface RoomLink {
  /** Whether this page leads. If not, the player is told. */
  mayChoose(): boolean;
  /** Has the room play a level. */
  propose(level: Level, options: PlayOptions): void;
  report(): RoomReport;
  /** Shown over every screen. */
  render(screen: Screen): ComponentChildren;
}

/** What a screen may use of the app. */
export interface Shell {
  readonly view: View;
  readonly audio: GameAudio;
  readonly input: Input;
  readonly couch: Couch;
  room: RoomLink | undefined;
  readonly settings: Settings;
  readonly progress: Stored<Progress>;
  readonly shelf: PackShelf;
  /** Sent when the player has gone to another screen, or back into the fight. */
  readonly movedOn: Signal;
  /** Renders the screen's panels again at the end of this display frame. */
  refresh(): void;
  show(screen: Screen): void;
  /** With the id of a pack, it opens on that pack's missions. */
  showTitle(pack?: string): void;
  /** Reads a level for `use`, or adds a pack to the mission list. If it is broken, its problems are shown over whatever was on. */
  load(source: LevelSource, use: (level: Level) => void): Promise<void>;
  /** Starts a level at this screen, or in the room if there is one. */
  startMission(level: Level, options: PlayOptions, loaded?: Loaded): void;
  /** Shows how to play together. `then` is called once a room has been opened. */
  showCoop(then?: () => void): Promise<void>;
  /** Shows why something came to nothing, over whatever is on. */
  refuse(name: string, cause: unknown): void;
  /** Loads a level and starts it. */
  play(playable: Playable): Promise<void>;
  /** Takes files that were picked or dropped together: a level or a map with its parts, a pack, a replay or a save. */
  open(files: readonly File[]): Promise<void>;
  /** Opens a replay or imports a save, if the files hold one, and says whether they did. */
  openUnlessLevel(files: readonly File[]): Promise<boolean>;
  /** Opens the list of expeditions, or with a seed begins or resumes that one. */
  showExpedition(seed?: number): Promise<void>;
  /** Puts a query, such as `?level=expedition&seed=7`, in the page's address, so that a reload comes back to it. */
  setAddress(query: string): void;
  /** Opens the editor, on this level or else where it was left. */
  edit(level?: Editable): Promise<void>;
  /** Uses a part of the game that is fetched on demand, unless the player has moved on by the time it comes. */
  withPart<Part>(name: string, fetching: Promise<Part>, use: (part: Part) => void): Promise<void>;
}
