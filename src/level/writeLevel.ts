import { strToU8 } from 'fflate';
import { LIMITS } from './limits.ts';
import type { Level, LevelDocument } from './schema.ts';

const WIDTH = 120;

const entriesOf = (value: object) => Object.entries(value).filter(([, item]) => item !== undefined);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = entriesOf(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Puts the items of the outermost `depth` levels on lines of their own. */
function spread(value: unknown, depth: number, indent: string): string {
  if (depth === 0 || typeof value !== 'object' || value === null) return inline(value);
  const inner = `${indent}  `;
  const lines = Array.isArray(value)
    ? value.map((item) => inner + spread(item, depth - 1, inner))
    : entriesOf(value).map(([key, item]) => `${inner}${JSON.stringify(key)}: ${spread(item, depth - 1, inner)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return lines.length > 0 ? `${open}\n${lines.join(',\n')}\n${indent}${close}` : open + close;
}

function depthOf(key: string, value: unknown): number {
  if (key === 'content' || key === 'scenery') return 2;
  return key === 'objectives' && `  "${key}": ${inline(value)},`.length < WIDTH ? 0 : 1;
}

function layOut(level: LevelDocument): string {
  const fields = entriesOf(level).map(
    ([key, value]) => `  ${JSON.stringify(key)}: ${spread(value, depthOf(key, value), '  ')}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

const countBrackets = (value: unknown): number =>
  typeof value === 'object' && value !== null
    ? Object.values(value).reduce((sum: number, item) => sum + countBrackets(item), 1)
    : 0;

const fitsInFile = (text: string) => strToU8(text).length <= LIMITS.bytes;

/**
 * A level as tidy JSON: a line for each row of the grid, and for each entity, trigger and kind. If that is too large
 * for a file, it is written without spaces.
 */
export function writeLevel(level: LevelDocument): string {
  const text = layOut(level);
  return fitsInFile(text) ? text : JSON.stringify(level);
}

/**
 * The text of a file that loads as `level`. Written out in full, a level can pass the limits of a file, and then
 * `document`, which it was read from, is written with its legend, or else the level without its art. Undefined if that is past them too.
 */
export function writeLoadable(level: Level, document: LevelDocument): string | undefined {
  const { version: _version, name: _name, ...typed } = document;
  for (const form of [
    level,
    { version: level.version, name: level.name, ...typed },
    { ...level, scenery: undefined },
  ]) {
    const text = countBrackets(form) <= LIMITS.brackets ? writeLevel(form) : undefined;
    if (text !== undefined && fitsInFile(text)) return text;
  }
  return undefined;
}
