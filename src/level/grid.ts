import { TILE, TILE_OF_SYMBOL } from '../content/tiles.ts';
import { grouped, LIMITS, tooManyRows, tooManyTiles } from './limits.ts';
import type { Report } from './report.ts';
import type { EntityData, LevelDocument } from './schema.ts';
import { inside, type Json, keyPlace, type Place, ROOT } from './text/json.ts';
import { TYPED_NEWLINE, TYPED_RETURN } from './text/unwrap.ts';
import { quote, showValue } from './text/words.ts';
import { TileGrid } from './tileGrid.ts';

const GRID = inside(ROOT, 'grid');
const EXAMPLE = 'a list of rows, like ["#####", "#...#", "#####"]';
const LINE = new RegExp(
  `([^\\r\\n${TYPED_NEWLINE}${TYPED_RETURN}]*)(?:\\r\\n?|\\n|${TYPED_RETURN}?${TYPED_NEWLINE}|${TYPED_RETURN}|$)`,
  'g',
);

export interface Row {
  readonly text: string;
  /** The place of its first character. */
  readonly place: Place;
}

/** Far more than a grid has with any blank lines around it. */
const MOST_LINES = LIMITS.side * 64;

/** Undefined if there are too many to be worth splitting. */
function splitRows(grid: string): Row[] | undefined {
  const lines: { text: string; start: number }[] = [];
  for (const { 1: text, index: start } of grid.matchAll(LINE)) {
    if (lines.push({ text, start }) > MOST_LINES) return undefined;
  }
  while (lines.at(-1)?.text.trim() === '') lines.pop();
  if (lines[0]?.text === '') lines.shift();
  // Rows typed on lines of their own are indented with the file, and that is no part of the map.
  const indented = grid.includes(TYPED_NEWLINE) ? lines.filter(({ text, start }) => start > 0 && text.trim()) : [];
  const margin = indented.reduce(
    (least, { text }) => Math.min(least, text.search(/\S/)),
    indented.length && grid.length,
  );
  return lines.map(({ text, start }) => {
    const cut = start > 0 ? margin : 0;
    return { text: text.slice(cut), place: { ...GRID, character: start + cut } };
  });
}

function listedRows(grid: readonly Json[], report: Report): Row[] | undefined {
  const rows = grid.flatMap((row, index) => {
    const place = { ...inside(GRID, index), character: 0 };
    if (typeof row === 'string') return { text: row.replace(/\r?\n$|\r$/, ''), place };
    report.error(place, () => `a row of "grid" must be text, like "#...#", not ${showValue(row)}`);
    return [];
  });
  return rows.length === grid.length ? rows : undefined;
}

/** An emoji in a legend is one tile but two UTF-16 units. A row that is too wide either way is not worth counting. */
const widthOf = ({ text }: Row) => (text.length > LIMITS.side * 2 ? text.length : [...text].length);

/** The rows of a grid as typed, or undefined if there is no grid that could be used. */
export function readRows(grid: Json | undefined, report: Report): Row[] | undefined {
  if (grid === undefined) return void report.error(ROOT, `a level needs "grid": ${EXAMPLE}`);
  if (typeof grid !== 'string' && !Array.isArray(grid)) {
    return void report.error(GRID, `"grid" must be ${EXAMPLE}, not ${showValue(grid)}`);
  }
  const rows = typeof grid === 'string' ? splitRows(grid) : listedRows(grid, report);
  if (!rows && typeof grid === 'string') report.refuse(GRID, tooManyRows(`over ${grouped(MOST_LINES)}`));
  if (!rows) return undefined;
  const width = rows.reduce((widest, row) => Math.max(widest, widthOf(row)), 0);
  if (width === 0) return void report.error(GRID, `"grid" is empty; it must be ${EXAMPLE}`);
  if (Math.max(width, rows.length) <= LIMITS.side) return rows;
  return void report.refuse(GRID, tooManyTiles('the grid', width, rows.length));
}

/** How many entities a legend with these keys places. */
export function countPlaced(rows: readonly Row[], keys: readonly string[]): number {
  const symbols = new Set(keys.map(symbolOf).filter((symbol) => !isFloorOrWall(symbol)));
  let count = 0;
  if (symbols.size > 0) for (const { text } of rows) for (const symbol of text) if (symbols.has(symbol)) count++;
  return count;
}

const symbolOf = (key: string) => key.trim() || key;

function isFloorOrWall(symbol: string): boolean {
  const tile = TILE_OF_SYMBOL.get(symbol);
  return tile === TILE.floor || tile === TILE.wall;
}

/** What a character of the grid is, unless the legend takes it. Web pages turn spaces into non-breaking ones. */
export const tileOf = (symbol: string): number | undefined => TILE_OF_SYMBOL.get(symbol === '\u00a0' ? ' ' : symbol);

type Legend = NonNullable<LevelDocument['legend']>;

function usableLegend(legend: Legend, report: Report): Map<string, Legend[string]> {
  const entries = Object.entries(legend).flatMap(([typed, entry]) => {
    const key = symbolOf(typed);
    const place = keyPlace(report.placeOf(legend), typed);
    if (key.length > 2 || [...key].length !== 1) {
      report.error(place, `a key of "legend" must be one character, not ${quote(key)}`);
    } else if (isFloorOrWall(key)) {
      report.error(place, `${quote(key)} is a tile, so the legend cannot use it; pick a letter`);
    } else {
      if (TILE_OF_SYMBOL.has(key))
        report.warn(place, `the legend takes ${quote(key)} over from a tile; pick another character`);
      return [[key, entry] as const];
    }
    return [];
  });
  return new Map(entries);
}

function unknownSymbol(symbol: string): string {
  const fix = symbol === '\t' ? 'use spaces' : symbol === '…' ? 'type three plain dots' : 'add it to "legend"';
  return `unknown character ${quote(symbol)} in the grid; ${fix}, or use a tile: . # + x % = ~`;
}

/**
 * Splits a grid into its tiles and the entities that its legend places, in reading order. The characters in `excused`
 * are not reported as unknown, since their broken entries in the legend have been.
 */
export function readTiles(rows: readonly Row[], legend: Legend, excused: ReadonlySet<string>, report: Report) {
  const map = new TileGrid(Math.max(...rows.map(widthOf)), rows.length, TILE.wall);
  const entries = usableLegend(legend, report);
  const placed: EntityData[] = [];
  const reported = new Set(excused);
  const sizes = new Map([...entries].map(([symbol, entry]) => [symbol, JSON.stringify(entry).length]));
  let bytes = 0;
  rows.forEach(({ text, place }, y) => {
    let x = 0;
    let character = place.character ?? 0;
    for (const symbol of text) {
      const entry = entries.get(symbol);
      const tile = entry ? TILE.floor : tileOf(symbol);
      map.kinds[map.indexOf(x, y)] = tile ?? TILE.floor;
      if (entry) {
        bytes += sizes.get(symbol) ?? 0;
        const at: [number, number] = report.trace([x, y], { ...place, character });
        const origin = typeof entry === 'string' ? report.placeOf(legend, symbol) : report.placeOf(entry);
        placed.push(report.trace(typeof entry === 'string' ? { kind: entry, at } : { ...entry, at }, origin));
      } else if (tile === undefined && !reported.has(symbol)) {
        reported.add(symbol);
        report.error({ ...place, character }, unknownSymbol(symbol), [x, y]);
      }
      x++;
      character += symbol.length;
    }
  });
  if (bytes > LIMITS.bytes) {
    const fix = 'make a kind for them under "content"';
    report.refuse(
      GRID,
      `written out, the entities that the legend places are past the limit of ${LIMITS.megabytes} MB; ${fix}`,
    );
  }
  return { map, placed };
}
