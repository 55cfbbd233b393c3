// What the Tiled and LDtk readers make of a map, before it is repaired into a level.

import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { LIMITS, tooManyTiles } from '../limits.ts';
import type { Report } from '../report.ts';
import type { SceneryBuilder } from '../scenery/builder.ts';
import { type Json, type Place, ROOT } from '../text/json.ts';
import { fold, listOf, quote, suggest } from '../text/words.ts';
import { TileGrid } from '../tileGrid.ts';
import type { References } from './references.ts';

export type Properties = ReadonlyMap<string, Json>;

export interface MapObject {
  readonly place: Place;
  /** Its center, in tiles. */
  readonly at: Point;
  /** Its class, type and name, in that order, without the empty ones. */
  readonly labels: readonly string[];
  /** A name of its own, which becomes its id. */
  readonly name?: string;
  /** Inherited ones first. */
  readonly properties: readonly Properties[];
  readonly isOnStartLayer: boolean;
  /** Stands for the first tile of a layer, and can only be the start. */
  readonly isMarker?: boolean;
}

/** Draws a map's own art. */
export interface Painter {
  /** Pixels across and down one tile of the level. */
  readonly tileSize: Point;
  /** The objects at the places in `entities` are in the game, and so not in the picture. */
  paint(builder: SceneryBuilder, entities: ReadonlySet<Place>): void;
}

export interface RawMap {
  readonly name?: string;
  /** Those of the map itself. */
  readonly properties?: { readonly values: Properties; readonly place: Place };
  readonly painter?: Painter;
  /** Only floor and wall. */
  readonly map: TileGrid;
  /** 1 for each cell that any layer draws on. */
  readonly painted: Uint8Array;
  /** The tile that some layer or value is named for, in each cell. */
  readonly decoration: Uint8Array;
  readonly objects: MapObject[];
}

/** Ends an import that cannot give a level. */
export class Unplayable extends Error {
  readonly place: Place;

  constructor(place: Place, message: string) {
    super(message);
    this.place = place;
  }
}

export interface Choices {
  wallLayers: string[];
  levels: string[];
}

/** One import: what was asked for, and what its readers share. */
export interface ImportContext {
  readonly report: Report;
  readonly references: References;
  readonly walls: string | undefined;
  readonly level: string | undefined;
  /** Set when a level names the map, and adds a script that may open any way. */
  readonly script: { readonly hasSurvivor: boolean; readonly ids: readonly string[] } | undefined;
  /** Filled in early, so that they can be offered even if the import fails. */
  readonly choices: Choices;
  /** Counts steps of work that a small file could multiply without end, and refuses the map past a limit. */
  spend(steps: number): void;
}

/** A second or two of work. */
const MOST_STEPS = 10_000_000;

export function workBudget(): ImportContext['spend'] {
  let left = MOST_STEPS;
  return (steps) => {
    left -= steps;
    if (left < 0)
      throw new Unplayable(ROOT, 'the objects and shapes of this map are past the limit of what can be imported');
  };
}

export function checkSize(what: string, width: number, height: number, place: Place): void {
  if (width > LIMITS.side || height > LIMITS.side) throw new Unplayable(place, tooManyTiles(what, width, height));
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new Unplayable(place, `${what} is corrupt: its size is ${width} × ${height} tiles`);
  }
}

/** To three decimals, and never -0. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function blankRawMap(width: number, height: number): RawMap {
  const map = new TileGrid(width, height, TILE.floor);
  return { map, painted: new Uint8Array(map.kinds.length), decoration: map.kinds.slice(), objects: [] };
}

/** Adds a possible start at the first tile of a layer that is named for it. */
export function markStart({ map, objects }: RawMap, cell: number, place: Place): void {
  objects.push({ place, at: map.centerOf(cell), labels: [], properties: [], isOnStartLayer: true, isMarker: true });
}

/** The items that a user means by a name: those that have it exactly, or else in any spelling. */
export function chosen<Item>(items: readonly Item[], namesOf: (item: Item) => string[], name: string, what: string) {
  const exact = items.filter((item) => namesOf(item).includes(name));
  const found = exact.length > 0 ? exact : items.filter((item) => namesOf(item).map(fold).includes(fold(name)));
  if (found.length > 0) return found;
  const names = new Set(items.map((item) => namesOf(item)[0]));
  throw new Unplayable(ROOT, `the map has no ${what} named ${quote(name)}${suggest(name, names)}`);
}

/** `layer "A"`, or `layers "A" and "B"`. */
export function theNamed(noun: string, names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return `the ${noun}${distinct.length > 1 ? 's' : ''} ${listOf(distinct, 'and')}`;
}

export function reportWalls(context: ImportContext, place: Place, source: string | undefined): void {
  const choose = 'choose a layer with --walls, or on the page';
  if (source === undefined) context.report.warn(place, `no walls were found, so the map is open floor; ${choose}`);
  // Whoever has written a level around a map knows its walls.
  else if (!context.script)
    context.report.warn(
      place,
      `walls come from ${source}${context.walls === undefined ? `; for others, ${choose}` : ''}`,
    );
}
