import { parseArgs } from 'node:util';
import { quote, suggest } from '../level/text/words.ts';
import { UsageError } from './failure.ts';

type Options = Record<string, { type: 'string' | 'boolean' }>;
type Values<Known extends Options> = {
  [Name in keyof Known]?: Known[Name]['type'] extends 'string' ? string : boolean;
};

export const TEXT = { type: 'string' } as const;
export const SWITCH = { type: 'boolean' } as const;
export const MAP_OPTIONS = { walls: TEXT, level: TEXT };

/** Splits a command's arguments into options and between `least` and `most` files. */
export function parseArguments<Known extends Options>(args: string[], options: Known, least: number, most = least) {
  // Not strict, because the messages below say more than Node's own.
  const { values, positionals, tokens } = parseArgs({ args, options: options as Options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const known = Object.keys(options).map((option) => `--${option}`);
      throw new UsageError(`unknown option ${quote(rawName)}${suggest(rawName, known)}`);
    }
    const hasValue = value !== undefined && (inlineValue || !value.startsWith('--'));
    if (hasValue !== (options[name].type === 'string')) {
      throw new UsageError(`${rawName} ${hasValue ? 'takes no' : 'needs a'} value`);
    }
  }
  if (positionals.length < least) throw new UsageError('a file is needed');
  if (positionals.length > most) {
    throw new UsageError(`unexpected ${quote(positionals[most])}; a name with spaces goes in quotes`);
  }
  return { options: values as Values<Known>, files: positionals };
}

export function wholeNumber(option: string, text: string | undefined, fallback: number, max: number): number {
  if (text === undefined) return fallback;
  if (/^\d+$/.test(text.trim()) && Number(text) <= max) return Number(text);
  const range = max < Number.MAX_SAFE_INTEGER ? `from 0 to ${max}` : 'of 0 or more';
  throw new UsageError(`${option} must be a whole number ${range}, not ${quote(text)}`);
}
