import type { Level } from '../../level/schema.ts';
import type { MapChoices } from '../../ui/menus/MapOptions.tsx';
import { type LevelSource, type Reading, refusal } from './source.ts';

export interface Loaded extends Reading {
  readonly choices: MapChoices;
  /** Reads the same map again, with another wall layer or level. */
  choose(choices: MapChoices): void;
}

/** Reads one source at a time, and again whenever it changes. A reading that a later one overtook is dropped. */
export class LevelLoader {
  #latest = 0;
  #unwatch: (() => void) | undefined;

  constructor(private readonly report: (loaded: Loaded) => void) {}

  async load(source: LevelSource, start: (level: Level, loaded: Loaded) => void): Promise<void> {
    let chosen: MapChoices = {};
    const choose = async (choices: MapChoices) => {
      const turn = ++this.#latest;
      chosen = choices;
      const reading = await source.read(choices).catch((error) => refusal('The level', error));
      if (turn !== this.#latest) return;
      const loaded = { ...reading, choices, choose };
      if (reading.level) {
        if (!source.watch) this.stop();
        start(reading.level, loaded);
      }
      this.report(loaded);
    };
    if (source.watch) {
      this.stop();
      this.#unwatch = source.watch(() => choose(chosen));
    }
    await choose(chosen);
  }

  /** Stops watching, and drops any reading under way. */
  stop(): void {
    this.#latest++;
    this.#unwatch?.();
    this.#unwatch = undefined;
  }
}
