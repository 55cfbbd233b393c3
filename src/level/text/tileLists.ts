// Nearly all of a large map is lists of tile numbers, which `JSON.parse` reads several times as fast as jsonc-parser.
import type { Json } from './json.ts';

const TILE_LIST = /("(?:data|intGridCsv)"\s*:\s*)(\[[\d\s,]+\])/g;
const SHORTEST = 500;

/** The long tile lists by their offsets, and the text with a string of the same length in place of each. */
export function extractTileLists(text: string): { rest: string; lists: Map<number, Json> } {
  const lists = new Map<number, Json>();
  const rest = text.replace(TILE_LIST, (match, key: string, list: string, offset: number) => {
    if (list.length < SHORTEST) return match;
    try {
      lists.set(offset + key.length, JSON.parse(list));
      return `${key}"${'x'.repeat(list.length - 2)}"`;
    } catch {
      return match;
    }
  });
  return { rest, lists };
}
