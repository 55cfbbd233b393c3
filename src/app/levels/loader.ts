import type { MapChoices } from '../../ui/menus/MapOptions.tsx';
import type { Downloads } from '../downloads.ts';
import { type LevelSource, type LoadResult, refusal } from './source.ts';

export interface Loaded extends LoadResult {
  readonly choices: MapChoices;
  /** Reads the same map again, with another wall layer or level. */
  choose(choices: MapChoices): void;
}

/** Reads one source at a time, and again whenever it changes. */
export class LevelLoader {
  #unwatch: (() => void) | undefined;

  constructor(
    private readonly downloads: Downloads,
    private readonly refuse: (loaded: Loaded) => void,
  ) {}

  /** Whether a file is being followed, whose errors last until it is saved again. */
  get isWatching(): boolean {
    return this.#unwatch !== undefined;
  }

  async load(source: LevelSource, start: (loaded: Loaded) => Promise<void>): Promise<void> {
    let chosen: MapChoices = {};
    const choose = async (choices: MapChoices) => {
      chosen = choices;
      const reading = await this.downloads.wait(source.name ?? 'the level', (signal) =>
        source.read(choices, signal).catch((error) => refusal('The level', error)),
      );
      if (!reading) return;
      const loaded = { ...reading, choices, choose };
      if (!reading.level && !reading.replay && !reading.pack) return this.refuse(loaded);
      if (!source.watch) this.stop();
      await start(loaded);
    };
    if (source.watch) {
      this.stop();
      this.#unwatch = source.watch(() => choose(chosen));
    }
    await choose(chosen);
  }

  stop(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
  }
}
