import type { RunRating } from '../../ui/menus/EndScreen.tsx';
import type { Run } from '../run.ts';
import type { PlayOptions } from '../screen.ts';

/** Time to see the last blow land before the results cover it. */
const END_BEAT_MS = 1400;

/** What a run was worth, and when its results show. Going back in the run undoes both. */
export class Ending {
  #sinceEndMs = 0;
  #verdict: RunRating | undefined;

  constructor(
    private readonly run: Pick<Run, 'game' | 'retries'>,
    private readonly options: Pick<PlayOptions, 'judge'>,
  ) {}

  get showsResults(): boolean {
    return this.#hasEnded && this.#sinceEndMs >= END_BEAT_MS;
  }

  get #hasEnded(): boolean {
    return this.run.game.frame.outcome !== 'running';
  }

  update(elapsedMs: number): void {
    this.#sinceEndMs = this.#hasEnded ? this.#sinceEndMs + elapsedMs : 0;
    if (this.#hasEnded) this.judge();
    else this.#verdict = undefined;
  }

  skipToResults(): void {
    this.#sinceEndMs = END_BEAT_MS;
  }

  /** A run that is left counts as far as it got. It is judged for good once it is over. */
  judge(): RunRating {
    const { game, retries } = this.run;
    const verdict = this.#verdict ?? this.options.judge?.(game.frame, retries) ?? {};
    if (this.#hasEnded) this.#verdict = verdict;
    return verdict;
  }
}
