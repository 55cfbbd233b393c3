import { parseArgs } from 'node:util';
import { quote, suggest } from '../level/text/words.ts';
import { UsageError } from './failure.ts';
import type { Options } from './options.ts';

type Values<Known extends Options> = {
  [Name in keyof Known]?: Known[Name] extends { takes: string } ? string : boolean;
};

/** Splits a command's arguments into options and between `least` and `most` files. */
export function parseArguments<Known extends Options>(args: string[], options: Known, least: number, most = least) {
  const types = Object.entries(options).map(
    ([name, { takes }]) => [name, { type: takes ? 'string' : 'boolean' }] as const,
  );
  // Not strict, because the messages below say more than Node's own.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const known = Object.keys(options).map((option) => `--${option}`);
      throw new UsageError(`unknown option ${quote(rawName)}${suggest(rawName, known)}`);
    }
    const hasValue = value !== undefined && (inlineValue || !value.startsWith('--'));
    if (hasValue !== Boolean(options[name].takes)) {
      throw new UsageError(`${rawName} ${hasValue ? 'takes no' : 'needs a'} value`);
    }
  }
  if (positionals.length < least) throw new UsageError('a file is needed');
  if (positionals.length > most) {
    throw new UsageError(`unexpected ${quote(positionals[most])}; a name with spaces goes in quotes`);
  }
  return { options: values as Values<Known>, files: positionals };
}

/** Undefined if the option was left out. */
export function wholeNumber(
  option: string,
  text: string | undefined,
  max = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text.trim()) && Number(text) <= max) return Number(text);
  const range = max < Number.MAX_SAFE_INTEGER ? `from 0 to ${max}` : 'of 0 or more';
  throw new UsageError(`${option} must be a whole number ${range}, not ${quote(text)}`);
}
