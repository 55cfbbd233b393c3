import { render } from 'preact';
import type { GameAudio } from '../audio/audio.ts';
import { Couch } from '../input/couch.ts';
import { Input, type InputListener } from '../input/input.ts';
import type { Level } from '../level/schema.ts';
import { askToKeep } from '../storage/keeping.ts';
import { loadProgress } from '../storage/progress.ts';
import { type Settings, settingsChanged } from '../storage/settings.ts';
import { Signal } from '../storage/signal.ts';
import { browserStore } from '../storage/store.ts';
import { Errors, Waiting } from '../ui/menus/Problems.tsx';
import { Page } from '../ui/Page.tsx';
import type { View } from '../view/view.ts';
import { readAddress } from './address.ts';
import { MAX_FRAME_MS } from './clock.ts';
import { Downloads } from './downloads.ts';
import { replayAmong, saveAmong } from './fileKinds.ts';
import { PageHistory } from './history.ts';
import { levelAmong } from './levels/fromFiles.ts';
import { levelInLink } from './levels/fromLink.ts';
import { LevelLoader, type Loaded } from './levels/loader.ts';
import { type Editable, type LevelSource, type LoadResult, refusal } from './levels/source.ts';
import { trialOptions } from './modes/gameAt.ts';
import { packAmong } from './packs/fromFiles.ts';
import { PackShelf } from './packs/shelf.ts';
import { watchFile } from './replays.ts';
import type { Playable, PlayOptions, RoomLink, Screen, Shell } from './screen.ts';
import { EditorScreen } from './screens/editor.ts';
import { MissionScreen } from './screens/mission.tsx';
import { TitleScreen } from './screens/title.tsx';

const HALTED: Screen = { inputMode: 'menu', update: () => undefined, render: () => null };

/** Moves between screens, and gives the one that is on the frames and the input. */
export class App implements Shell {
  readonly input = new Input({
    press: (action) => this.#tell((screen) => screen.press?.(action)),
    key: (code) => this.#tell((screen) => screen.key?.(code)) ?? false,
    click: (page, button) => this.#tell((screen) => screen.click?.(page, button)),
    claimClick: (page) => this.#tell((screen) => screen.claimClick?.(page)) ?? false,
    focusLost: () => this.#tell((screen) => screen.focusLost?.()),
    putPinBack: () => this.screen.putPinBack?.(),
  });
  readonly progress = loadProgress();
  readonly shelf = new PackShelf();
  readonly movedOn = new Signal();
  readonly couch: Couch;
  room: RoomLink | undefined;
  screen: Screen;
  #editor: EditorScreen | undefined;
  #refused: LoadResult | Loaded | null = null;
  #stale = true;
  /** The level that the page's address names. */
  #addressed: LevelSource | undefined;
  readonly #downloads = new Downloads(() => this.refresh());
  readonly #loader = new LevelLoader(this.#downloads, (loaded) => this.#refuse(loaded));
  readonly #history = new PageHistory({
    back: () => this.#tell((screen) => (screen.back ? screen.back() : this.showTitle())),
    linkFollowed: () => levelInLink(location.hash) && this.followAddress(),
  });

  constructor(
    private readonly root: HTMLElement,
    readonly view: View,
    readonly audio: GameAudio,
    readonly settings: Settings,
  ) {
    this.screen = new TitleScreen(this);
    const listenerFor = (player: number): InputListener => ({
      press: (action) => this.#tell((screen) => screen.press?.(action, player)),
      putPinBack: () => this.screen.putPinBack?.(player),
      ...{ key: () => false, click: () => undefined, focusLost: () => undefined },
    });
    this.couch = new Couch(this.input, settings, listenerFor, () => this.screen.takesGuests === true);
    for (const { changed } of [this.progress, this.shelf]) changed.listen(() => this.refresh());
    for (const saved of [this.progress.changed, settingsChanged]) saved.listen(() => askToKeep(browserStore));
    this.movedOn.listen(() => this.#loader.isWatching || this.#refuse(null));
  }

  /** Starts what the address asks for, or after a reload goes back into the editor. */
  async followAddress(): Promise<void> {
    const asked = readAddress(location, this);
    const code = new URLSearchParams(location.search).get('room')?.trim();
    if (code && !this.room) {
      const { enterByAddress } = await import('./coop/enter.tsx');
      if (!(await enterByAddress(this, code, asked !== null))) return;
    }
    if (asked && 'expedition' in asked) return this.showExpedition(asked.expedition);
    this.#addressed = asked?.source;
    if (asked) await this.play(asked);
    else if (this.#history.reloadedAt === 'editor') await this.edit();
  }

  refresh(): void {
    this.#stale = true;
  }

  show(screen: Screen): void {
    if (screen !== this.screen) this.screen.leave?.();
    this.screen = screen;
    screen.enter?.();
    this.#history.moveTo(screen instanceof TitleScreen ? 'title' : screen.isPartOfEditor ? 'editor' : 'game');
    this.#downloads.cancel();
    this.input.mode = screen.inputMode;
    this.movedOn.send();
  }

  showTitle(pack?: string): void {
    this.#putLevelAway();
    this.show(new TitleScreen(this, pack));
  }

  load(source: LevelSource, use: (level: Level, loaded: Loaded) => void): Promise<void> {
    return this.#loader.load(source, async (loaded) => {
      if (source !== this.#addressed) this.#history.setLevel();
      this.#refuse(null);
      if (loaded.level) use(loaded.level, loaded);
      if (loaded.pack) this.showTitle(this.shelf.add(loaded.pack, loaded.problems));
      if (loaded.replay) await this.#watch(loaded.replay, () => this.showTitle());
    });
  }

  play({ source, options = {} }: Playable): Promise<void> {
    return this.load(source, (level, loaded) => {
      const all = { ...options, ...(loaded.trial && trialOptions(loaded.trial, this)) };
      this.startMission(level, all, loaded);
    });
  }

  async open(files: readonly File[]): Promise<void> {
    const pack = await packAmong(files);
    if (pack || !(await this.openUnlessLevel(files))) await this.play({ source: pack ?? levelAmong(files) });
  }

  async openUnlessLevel(files: readonly File[]): Promise<boolean> {
    const replay = await replayAmong(files);
    const save = replay ? undefined : await saveAmong(files);
    const before = this.screen;
    const goBack = () => (before.enter ? this.show(before) : this.showTitle());
    if (replay) await this.#watch(replay, goBack);
    if (save) await this.#importSave(save);
    return Boolean(replay ?? save);
  }

  startMission(level: Level, options: PlayOptions, loaded?: Loaded): void {
    if (this.room) this.room.propose(level, options);
    else this.show(new MissionScreen(this, level, options, loaded));
  }

  showCoop(then?: () => void): Promise<void> {
    return this.withPart('Co-op', import('./coop/enter.tsx'), ({ showCoop }) => showCoop(this, then));
  }

  refuse(name: string, cause: unknown): void {
    this.#refuse(refusal(name, cause));
  }

  showExpedition(seed?: number): Promise<void> {
    return this.withPart('The expedition', import('./expedition/open.ts'), ({ openExpedition }) => {
      this.#putLevelAway();
      askToKeep(browserStore);
      openExpedition(this, seed);
    });
  }

  setAddress(query: string): void {
    this.#history.setLevel(query);
  }

  edit(level?: Editable): Promise<void> {
    const document = level instanceof File ? undefined : level;
    return this.withPart('The editor', import('../editor/openEditor.tsx'), ({ openEditor }) => {
      this.#putLevelAway();
      askToKeep(browserStore);
      if (!this.#editor) this.#editor = new EditorScreen(this, openEditor, document);
      else if (document) this.#editor.load(document);
      this.show(this.#editor);
      if (level instanceof File) this.#editor.open(level);
    });
  }

  async withPart<Part>(name: string, fetching: Promise<Part>, use: (part: Part) => void): Promise<void> {
    const part = await this.#downloads
      .wait(name.toLowerCase(), () => fetching)
      .catch((error) => this.#refuse(refusal(name, error)));
    if (part) use(part);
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
  update(elapsedMs: number): void {
    if (this.screen === HALTED) return;
    this.#followInputMode();
    this.screen.update(Math.min(elapsedMs, MAX_FRAME_MS));
    this.#settle();
  }

  async #watch(replay: File, onExit: () => void): Promise<void> {
    this.#refuse((await watchFile(this, replay, onExit)) ?? this.#refused);
  }

  #importSave(file: File): Promise<void> {
    return this.withPart('The importer', import('../storage/backup.ts'), ({ importFile }) =>
      importFile(file, browserStore).then(
        (outcome) => {
          this.#refuse(null);
          browserStore.answer(outcome);
        },
        (error: Error) => this.#refuse(refusal(file.name, `${error.message}. Nothing was changed`)),
      ),
    );
  }

  #render(): void {
    this.#stale = false;
    const editable = this.#refused?.editable;
    const { slow } = this.#downloads;
    render(
      <Page settings={this.settings} input={this.input} onSound={(sound) => this.audio.menu(sound)}>
        {this.screen.render()}
        {this.room?.render(this.screen)}
        {slow && <Waiting name={slow} onCancel={() => this.#downloads.cancel()} />}
        {!slow && this.#refused && (
          <Errors
            {...this.#refused}
            onEdit={editable ? () => this.edit(editable) : undefined}
            onClose={() => this.#refuse(null)}
          />
        )}
      </Page>,
      this.root,
    );
  }

  #putLevelAway(): void {
    this.#loader.stop();
    this.#history.setLevel();
  }

  #refuse(reading: LoadResult | null): void {
    if (reading && reading !== this.#refused) this.audio.menu('error');
    this.#refused = reading;
    this.refresh();
  }

  /** The answer shows at once, so that the next key meets the new mode and panels even within one slow frame. */
  #tell<Answer>(message: (screen: Screen) => Answer): Answer {
    const answer = message(this.screen);
    if (this.screen !== HALTED) this.#settle();
    return answer;
  }

  #followInputMode(): void {
    const mode = this.screen.inputMode;
    if (mode === 'live' && this.input.mode !== 'live') this.movedOn.send();
    this.input.mode = mode;
  }

  /** Brings the input and the panels into line with what the screen has become. */
  #settle(): void {
    this.#followInputMode();
    if (this.#stale) this.#render();
  }
}
