import { levelAt } from '../levels/fromUrl.ts';
import type { LoadResult } from '../levels/source.ts';
import type { Playable, PlayOptions, Shell } from '../screen.ts';
import { judgeRiot, rate } from './records.ts';
import { SKIRMISH, skirmish } from './skirmish.ts';

export const RIOT = 'riot';
export const EXPEDITION = 'expedition';

export const riotOptions = ({ progress }: Shell): PlayOptions => ({
  judge: (frame, retries) => judgeRiot(progress, frame, retries),
  occasion: { type: 'riot' },
});

/** What `?level=` names: a mode, a built-in level or a URL. */
export function gameAt(address: string, shell: Shell, seed?: number): Playable {
  if (address === SKIRMISH) return skirmish(shell, seed);
  return { source: levelAt(address), options: { seed, ...(address === RIOT && riotOptions(shell)) } };
}

/** A mission that its author is trying is ranked and leads on to the next, but leaves no record. */
export const trialOptions = ({ pars, next }: NonNullable<LoadResult['trial']>, shell: Shell): PlayOptions => ({
  judge: (frame, retries) => rate(pars, frame, retries),
  next: next ? { label: 'Next mission', onPick: () => shell.play(gameAt(next, shell)) } : undefined,
});
