import { render } from 'preact';
import type { GameAudio } from '../audio/audio.ts';
import { Input } from '../input/input.ts';
import type { Level } from '../level/schema.ts';
import { keepAllOffline } from '../storage/offline.ts';
import { loadProgress } from '../storage/progress.ts';
import type { Settings } from '../storage/settings.ts';
import { Problems } from '../ui/menus/Problems.tsx';
import { Page } from '../ui/Page.tsx';
import type { View } from '../view/view.ts';
import { MAX_FRAME_MS } from './clock.ts';
import { levelAmong } from './levels/fromFiles.ts';
import { forgetShareLink } from './levels/fromLink.ts';
import { LevelLoader, type Loaded } from './levels/loader.ts';
import { type Editable, type LevelSource, NOT_FETCHED, type Reading, refusal } from './levels/source.ts';
import { replayAmong, watchFile } from './replays.ts';
import type { Playable, Screen, Shell } from './screen.ts';
import { EditorScreen } from './screens/editor.ts';
import { MissionScreen } from './screens/mission.tsx';
import { TitleScreen } from './screens/title.tsx';

const HALTED: Screen = { inputMode: 'menu', update: () => undefined, render: () => null };

/** Runs the loop, and moves between screens. */
export class App implements Shell {
  readonly input = new Input({
    press: (action) => this.#tell((screen) => screen.press?.(action)),
    click: (page, button) => this.#tell((screen) => screen.click?.(page, button)),
    focusLost: () => this.#tell((screen) => screen.focusLost?.()),
  });
  readonly progress = loadProgress();
  screen: Screen;
  #editor: EditorScreen | undefined;
  #problems: Reading | Loaded | null = null;
  #stale = true;
  #lastFrameAt: number | undefined;
  readonly #loader = new LevelLoader((loaded) => this.#report(loaded));

  constructor(
    private readonly root: HTMLElement,
    readonly view: View,
    readonly audio: GameAudio,
    readonly settings: Settings,
  ) {
    this.screen = new TitleScreen(this);
    this.progress.changed.listen(() => this.refresh());
  }

  refresh(): void {
    this.#stale = true;
  }

  show(screen: Screen): void {
    if (screen !== this.screen) this.screen.leave?.();
    if (!(screen instanceof TitleScreen)) keepAllOffline();
    this.screen = screen;
    this.input.mode = screen.inputMode;
    this.refresh();
  }

  showTitle(): void {
    this.#putLevelAway();
    this.show(new TitleScreen(this));
  }

  load(source: LevelSource, use: (level: Level, loaded: Loaded) => void): Promise<void> {
    return this.#loader.load(source, use);
  }

  play({ source, options = {} }: Playable): Promise<void> {
    return this.load(source, (level, loaded) => this.show(new MissionScreen(this, level, options, loaded)));
  }

  async open(files: readonly File[]): Promise<void> {
    const replay = await replayAmong(files);
    if (!replay) return this.play({ source: levelAmong(files) });
    const before = this.screen;
    const refused = await watchFile(this, replay);
    if (refused) this.#report(refused);
    else if (this.screen !== before) this.#putLevelAway();
  }

  edit(level?: Editable): Promise<void> {
    const document = level instanceof File ? undefined : level;
    return this.withPart('The editor', import('../editor/openEditor.tsx'), ({ openEditor }) => {
      this.#putLevelAway();
      if (!this.#editor) this.#editor = new EditorScreen(this, openEditor, document);
      else if (document) this.#editor.load(document);
      this.#editor.enter();
      if (level instanceof File) this.#editor.open(level);
    });
  }

  async withPart<Part>(name: string, fetching: Promise<Part>, use: (part: Part) => void): Promise<void> {
    const askedOn = this.screen;
    await fetching.then(
      (part) => this.screen === askedOn && use(part),
      () => this.#report(refusal(name, NOT_FETCHED)),
    );
  }

  /** Offers the screen a key that is not the player's for anything else. */
  key(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || event.repeat || this.input.suspended) return;
    if (this.input.actionsOf(event.code).length > 0) return;
    this.#tell((screen) => screen.key?.(event.code) && event.preventDefault());
  }

  /** After an unexpected error: lets go of the keys, the panels and the sound. */
  halt(): void {
    if (this.screen === HALTED) return;
    this.#loader.stop();
    this.show(HALTED);
    this.audio.update(null, true);
    render(null, this.root);
  }

  /** One display frame. */
  update(now: number): void {
    this.input.mode = this.screen.inputMode;
    this.screen.update(Math.max(0, Math.min(now - (this.#lastFrameAt ?? now), MAX_FRAME_MS)));
    this.#lastFrameAt = now;
    this.#settle();
  }

  #render(): void {
    this.#stale = false;
    const editable = this.#problems?.editable;
    render(
      <Page settings={this.settings} input={this.input} onSound={(sound) => this.audio.menu(sound)}>
        {this.screen.render()}
        {this.#problems && (
          <Problems
            {...this.#problems}
            onEdit={editable ? () => this.edit(editable) : undefined}
            onClose={() => this.#showProblems(null)}
          />
        )}
      </Page>,
      this.root,
    );
  }

  #putLevelAway(): void {
    this.#loader.stop();
    this.#showProblems(null);
    forgetShareLink();
  }

  #report(reading: Reading): void {
    if (!reading.level) this.audio.menu('error');
    this.#showProblems(reading.problems.length > 0 ? reading : null);
  }

  #showProblems(reading: Reading | null): void {
    this.#problems = reading;
    this.refresh();
  }

  /** The answer shows at once, so that the next key meets the new mode and panels even within one slow frame. */
  #tell(message: (screen: Screen) => void): void {
    message(this.screen);
    this.#settle();
  }

  /** Brings the input and the panels into line with what the screen has become. */
  #settle(): void {
    this.input.mode = this.screen.inputMode;
    if (this.#stale) this.#render();
  }
}
