// What lies behind the library's public objects. No public type names this file, so none shows the game's insides.
import type { ControlChange } from '../content/controls.ts';
import { type Roster, readChange } from '../level/readInputs.ts';
import type { Level } from '../level/schema.ts';

/** By the handle that `loadLevel` returned. */
export const levelData = new WeakMap<object, Level>();

export function checkSeed(seed: number): number {
  if (!Number.isSafeInteger(seed)) throw new RangeError('the seed must be a whole number');
  return seed;
}

export function checkTicks(ticks: number): number {
  if (!Number.isSafeInteger(ticks) || ticks < 0) throw new RangeError('ticks must be a whole number of 0 or more');
  return ticks;
}

/** Throws an error that names whatever is wrong with a change of controls. */
export function checkControls(change: ControlChange, roster: Roster): ControlChange {
  for (const [name, value] of Object.entries(change ?? {})) {
    // JSON would turn these into null.
    const wrong = [value].flat().find((part) => typeof part === 'number' && !Number.isFinite(part));
    if (wrong !== undefined) throw new RangeError(`"${name}" holds ${wrong}`);
  }
  // So that an entry of an inputs file can be passed as it is.
  const { change: read, problems } = readChange(JSON.stringify({ ...change, tick: undefined }), roster);
  if (!read || problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n'));
  return read;
}
