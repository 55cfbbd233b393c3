import { generateLevel, isAllowedSize, SIDE_LIMITS, type Size } from '../../generate/generate.ts';
import { quote } from '../../level/text/words.ts';
import { writeLevel } from '../../level/writeLevel.ts';
import { parseArguments, wholeNumber } from '../arguments.ts';
import { UsageError } from '../failure.ts';
import { DEFAULT_SEED, GENERATE_OPTIONS } from '../options.ts';
import { print } from '../output.ts';

function parseSize(text: string): Size {
  const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (isAllowedSize(size)) return size;
  const { least, most } = SIDE_LIMITS;
  throw new UsageError(`--size must be like 60x40, with each side from ${least} to ${most}, not ${quote(text)}`);
}

export async function run(args: string[]): Promise<void> {
  const { options } = parseArguments(args, GENERATE_OPTIONS, 0);
  const seed = wholeNumber('--seed', options.seed) ?? DEFAULT_SEED;
  await print(writeLevel(generateLevel(seed, options.size === undefined ? undefined : parseSize(options.size))));
}
