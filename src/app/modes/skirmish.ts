import { readyMade } from '../levels/source.ts';
import { randomSeed } from '../run.ts';
import type { Playable, Shell } from '../screen.ts';

export const SKIRMISH = 'skirmish';

export const skirmishLink = (seed: number): string => new URL(`?level=${SKIRMISH}&seed=${seed}`, location.href).href;

/** A generated compound. The one seed gives both the level and its dice. */
export const skirmish = (shell: Shell, seed = randomSeed()): Playable => ({
  source: {
    async read() {
      const { generateLevel } = await import('../../generate/generate.ts');
      return readyMade(generateLevel(seed));
    },
  },
  options: {
    seed,
    link: skirmishLink(seed),
    occasion: { type: 'skirmish' },
    next: { label: 'Next skirmish', onPick: () => shell.play(skirmish(shell)) },
  },
});
