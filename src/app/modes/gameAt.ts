import { levelAt } from '../levels/fromUrl.ts';
import type { Playable, PlayOptions, Shell } from '../screen.ts';
import { judgeRiot } from './records.ts';
import { SKIRMISH, skirmish } from './skirmish.ts';

export const RIOT = 'riot';

/** What `?level=` names: a mode, a built-in level or a URL. */
export function gameAt(address: string, shell: Shell, seed?: number): Playable {
  if (address === SKIRMISH) return skirmish(shell, seed);
  const judge: PlayOptions['judge'] =
    address === RIOT ? (frame, retries) => judgeRiot(shell.progress, frame, retries) : undefined;
  return { source: levelAt(address), options: { seed, judge } };
}
