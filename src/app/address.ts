import type { TimedChange } from '../content/controls.ts';
import { formatProblem } from '../level/problems.ts';
import { readInputs } from '../level/readInputs.ts';
import type { Level } from '../level/schema.ts';
import { download, fileNameOf, toUrl } from './levels/download.ts';
import { levelInLink } from './levels/fromLink.ts';
import { type LevelSource, refusal } from './levels/source.ts';
import { EXPEDITION, gameAt } from './modes/gameAt.ts';
import { randomSeed } from './run.ts';
import type { Playable, Shell } from './screen.ts';

/** As in `infight simulate`. */
const SCRIPT_DEFAULTS = { seed: 1, ticks: 3600 };

function wholeNumber(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name)?.trim();
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new Error(`"${name}" must be a whole number, not "${text}"`);
  return Number(text);
}

async function fetchInputs(address: string, level: Level, signal?: AbortSignal) {
  const name = fileNameOf(address);
  try {
    const { inputs, problems } = readInputs(await download(toUrl(address), { signal }), { name, level });
    return { inputs, problems: problems.map(formatProblem) };
  } catch (error) {
    return { inputs: null, problems: refusal(name, error).problems };
  }
}

/** What the page's address asks to play: `#level=`, or `?level=` with `&seed=`, `&inputs=` and `&ticks=`. */
export function readAddress({ search, hash }: Location, shell: Shell): Playable | { expedition: number } | null {
  const shared = levelInLink(hash);
  if (shared) return { source: shared };
  const query = new URLSearchParams(search);
  const address = query.get('level')?.trim();
  if (!address) return null;
  const inputsAddress = query.get('inputs');
  try {
    const seed = wholeNumber(query, 'seed');
    if (address === EXPEDITION) return { expedition: seed ?? randomSeed() };
    if (!inputsAddress) return gameAt(address, shell, seed);

    const scriptSeed = seed ?? SCRIPT_DEFAULTS.seed;
    const { source } = gameAt(address, shell, scriptSeed);
    const script = {
      inputs: [] as readonly TimedChange[],
      ticks: wholeNumber(query, 'ticks') ?? SCRIPT_DEFAULTS.ticks,
    };
    // The inputs name units and kinds, so they are checked against the level whenever it is read.
    const read: LevelSource['read'] = async (choices, signal) => {
      const reading = await source.read(choices, signal);
      if (!reading.level) return reading;
      const { inputs, problems } = await fetchInputs(inputsAddress, reading.level, signal);
      script.inputs = inputs ?? [];
      return { ...reading, level: inputs ? reading.level : null, problems: [...reading.problems, ...problems] };
    };
    return { source: { ...source, read }, options: { seed: scriptSeed, script } };
  } catch (error) {
    return { source: { read: async () => refusal("This page's address", error) } };
  }
}
