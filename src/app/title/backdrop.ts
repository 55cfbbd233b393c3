import { Quality } from '../../view/quality.ts';
import { randomSeed } from '../run.ts';
import type { Shell } from '../screen.ts';
import type { Brawl } from './brawl.ts';

/** What stands between the menu and the stage: nothing, darkness or a picture. */
export type Curtain = 'lifted' | 'closed' | 'painted';

/** As long as the curtain takes to close. */
const FADE_MS = 550;

/** Runs one fight after another behind the title, or leaves a picture there where motion is unwanted or too slow. */
export class Backdrop {
  readonly #quality = new Quality();
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  #stage: ((scene: number) => Brawl) | 'unasked' | 'coming' | 'unavailable' = 'unasked';
  #brawl: Brawl | undefined;
  #scene = 0;
  #fadedMs = 0;

  constructor(private readonly shell: Pick<Shell, 'view' | 'settings'>) {}

  get curtain(): Curtain {
    if (this.#isStill) return 'painted';
    return this.#brawl && this.#fadedMs === 0 ? 'lifted' : 'closed';
  }

  get #isStill(): boolean {
    const { quality } = this.shell.settings;
    return this.#reducedMotion.matches || this.#quality.isLow(quality) || this.#stage === 'unavailable';
  }

  update(elapsedMs: number): void {
    if (this.#isStill) return;
    if (this.#stage === 'unasked') this.#fetch();
    if (typeof this.#stage === 'string') return;
    const { view } = this.shell;
    if (!this.#brawl || this.#fadedMs > FADE_MS) {
      this.#brawl = this.#stage(this.#scene++);
      this.#fadedMs = 0;
      view.begin(this.#brawl.game.frame);
    }
    if (this.#fadedMs > 0 || this.#brawl.isSpent) this.#fadedMs += elapsedMs;
    this.#quality.record(elapsedMs);
    this.#brawl.show(view, elapsedMs);
  }

  #fetch(): void {
    this.#stage = 'coming';
    import('./brawl.ts').then(
      ({ Brawl }) => {
        this.#stage = (scene) => new Brawl(scene, randomSeed());
      },
      () => {
        this.#stage = 'unavailable';
      },
    );
  }
}
