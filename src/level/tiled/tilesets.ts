import { type Located, listIn, nameIn, numberIn, objectIn, textIn } from '../maps/fields.ts';
import { namesCollidingTile } from '../maps/names.ts';
import type { Properties } from '../maps/rawMap.ts';
import { type References, resolveReference } from '../maps/references.ts';
import { withoutFlips } from '../scenery/schema.ts';
import { inside, isObject, type JsonObject, type Place } from '../text/json.ts';
import { quote } from '../text/words.ts';
import { hasTrue, propertiesIn } from './properties.ts';

export interface Tile {
  readonly json: JsonObject;
  readonly className: string;
  readonly properties: Properties;
  readonly collides: boolean;
  readonly hasShapes: boolean;
}

export interface Tileset {
  readonly json: JsonObject;
  /** The file that holds it, if that is not the map, and the place in the map that first names it. */
  readonly path: string | undefined;
  readonly place: Place;
  /** Only those that the tileset describes, by their id within the set. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

export interface TileReference {
  readonly tileset: Tileset;
  /** Within the set. */
  readonly id: number;
  readonly tile: Tile | undefined;
}

function readTileset(json: JsonObject, path: string | undefined, place: Place): Tileset {
  // Before Tiled 1.2, tiles were keyed by id, and their properties were kept apart.
  const oldProperties = objectIn(json.tileproperties);
  const listed = isObject(json.tiles)
    ? Object.entries(json.tiles).map(([id, tile]) => [Number(id), objectIn(tile)] as const)
    : listIn(json.tiles).map((tile, index) => [numberIn(objectIn(tile).id, index), objectIn(tile)] as const);
  const all = new Map<number, JsonObject>([
    ...Object.keys(oldProperties).map((id) => [Number(id), {}] as const),
    ...listed,
  ]);
  const tiles = [...all].map(([id, tile]): [number, Tile] => {
    const properties = propertiesIn(tile.properties ?? oldProperties[id]);
    const className = nameIn(tile.class) || nameIn(tile.type);
    const hasShapes = listIn(objectIn(tile.objectgroup).objects).length > 0;
    return [id, { json: tile, className, properties, collides: hasTrue(properties, namesCollidingTile), hasShapes }];
  });
  return { json, path, place, tiles: new Map(tiles) };
}

/** Reads each tileset once, whether the map or a template names it. */
export class TilesetCache {
  /** The message for each unreadable tileset, and the place that first names it. */
  readonly missing = new Map<string, Place>();
  private readonly read = new Map<JsonObject, Tileset>();
  private readonly references: References;

  constructor(references: References) {
    this.references = references;
  }

  /** Finds the tileset and tile of an id, given a file's list of tilesets. `from` is that file, if not the map. */
  index(entries: readonly Located[], from?: string) {
    const ranges = entries
      .map((entry) => ({ first: numberIn(entry.json.firstgid, 1), tileset: this.open(entry, from) }))
      .sort((a, b) => a.first - b.first);
    const rangeOf = (gid: number) => {
      let low = 0;
      for (let high = ranges.length; low < high; ) {
        const middle = (low + high) >> 1;
        if (ranges[middle].first <= gid) low = middle + 1;
        else high = middle;
      }
      return low > 0 ? ranges[low - 1] : undefined;
    };
    /** Undefined if its tileset is missing. */
    return (gid: number): TileReference | undefined => {
      const { tileset, first = 0 } = rangeOf(withoutFlips(gid)) ?? {};
      const id = withoutFlips(gid) - first;
      return tileset && { tileset, id, tile: tileset.tiles.get(id) };
    };
  }

  get hasImages(): boolean {
    return (
      [...this.read.keys()].some(({ image }) => textIn(image)) || this.has(({ json }) => textIn(json.image) !== '')
    );
  }

  /** Whether any tile of any set passes a test. */
  has(test: (tile: Tile) => boolean): boolean {
    return [...this.read.values()].some(({ tiles }) => [...tiles.values()].some(test));
  }

  private open({ json, place }: Located, from: string | undefined): Tileset | undefined {
    const path = resolveReference(textIn(json.source), from);
    const file = textIn(json.source) ? this.references.open(path, 'tileset') : json;
    if (typeof file === 'string') {
      const message = `the tileset ${quote(path)} ${file}`;
      if (!this.missing.has(message)) this.missing.set(message, inside(place, 'source'));
      return undefined;
    }
    const tileset = this.read.get(file) ?? readTileset(file, file === json ? from : path, place);
    this.read.set(file, tileset);
    return tileset;
  }
}

export type TileIndex = ReturnType<TilesetCache['index']>;
