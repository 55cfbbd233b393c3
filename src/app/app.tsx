import { render } from 'preact';
import type { GameAudio } from '../audio/audio.ts';
import { Input } from '../input/input.ts';
import type { Settings } from '../storage/settings.ts';
import { Problems } from '../ui/menus/Problems.tsx';
import { Page } from '../ui/Page.tsx';
import type { View } from '../view/view.ts';
import { MAX_FRAME_MS } from './clock.ts';
import { LevelLoader, type Loaded } from './levels/loader.ts';
import type { LevelSource } from './levels/source.ts';
import type { PlayOptions, Screen, Shell } from './screen.ts';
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
  screen: Screen = new TitleScreen(this);
  #problems: Loaded | null = null;
  #stale = true;
  #lastFrameAt: number | undefined;
  readonly #loader = new LevelLoader((loaded) => {
    if (!loaded.level) this.audio.menu('error');
    this.#showProblems(loaded.problems.length > 0 ? loaded : null);
  });

  constructor(
    private readonly root: HTMLElement,
    readonly view: View,
    readonly audio: GameAudio,
    readonly settings: Settings,
  ) {}

  refresh(): void {
    this.#stale = true;
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.input.mode = screen.inputMode;
    this.refresh();
  }

  showTitle(): void {
    this.#loader.stop();
    this.#showProblems(null);
    this.show(new TitleScreen(this));
  }

  play(source: LevelSource, options: PlayOptions = {}): Promise<void> {
    return this.#loader.load(source, (level, loaded) => this.show(new MissionScreen(this, level, options, loaded)));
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
    if (this.#stale) this.#render();
  }

  #render(): void {
    this.#stale = false;
    render(
      <Page settings={this.settings} input={this.input} onSound={(sound) => this.audio.menu(sound)}>
        {this.screen.render()}
        {this.#problems && <Problems {...this.#problems} onClose={() => this.#showProblems(null)} />}
      </Page>,
      this.root,
    );
  }

  #showProblems(loaded: Loaded | null): void {
    this.#problems = loaded;
    this.refresh();
  }

  /** The answer shows at once, so that the next key meets the new mode and panels even within one slow frame. */
  #tell(message: (screen: Screen) => void): void {
    message(this.screen);
    this.input.mode = this.screen.inputMode;
    if (this.#stale) this.#render();
  }
}
