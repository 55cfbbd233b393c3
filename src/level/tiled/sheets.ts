// A Tiled map's tilesets, as the sheets of a scenery.
import { listIn, nameIn, numberIn, objectIn, textIn } from '../maps/fields.ts';
import { resolveReference } from '../maps/references.ts';
import type { SceneryBuilder } from '../scenery/builder.ts';
import { opaqueHexIn } from '../scenery/colors.ts';
import { inside, type JsonObject } from '../text/json.ts';
import type { Tileset } from './tilesets.ts';

/** What a tile's number is if its image is missing. One that its tileset does not have is 0. */
export const MISSING = -1;

const MOST_FRAMES = 1000;
const LONGEST_FRAME = 3_600_000;
const MOST_PIXELS = 100_000;

const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
const pixelsIn = (value: JsonObject[string], least = 0) => within(numberIn(value), least, MOST_PIXELS);

function styleOf({ tileoffset, tilerendersize, fillmode, transparentcolor }: JsonObject) {
  const { x, y } = objectIn(tileoffset);
  const offset: [number, number] = [pixelsIn(x, -MOST_PIXELS), pixelsIn(y, -MOST_PIXELS)];
  const transparent = opaqueHexIn(textIn(transparentcolor));
  const fit = nameIn(fillmode) === 'preserve-aspect-fit' ? ('contain' as const) : ('stretch' as const);
  return {
    ...(offset.some(Boolean) && { offset }),
    ...(tilerendersize === 'grid' && { fit }),
    ...(transparent && { transparent }),
  };
}

/** Gives each tile a number in the scenery, when it is first used. */
export class TileNumbers {
  private readonly sheets = new Map<Tileset, { first: number; count: number } | undefined>();
  private readonly numbers = new Map<JsonObject, number>();
  private readonly animated = new Set<number>();

  constructor(private readonly builder: SceneryBuilder) {}

  numberOf(tileset: Tileset, id: number): number {
    const number = this.still(tileset, id);
    const frames = listIn(tileset.tiles.get(id)?.json.animation).slice(0, MOST_FRAMES);
    if (number <= 0 || frames.length === 0 || this.animated.has(number)) return number;
    this.animated.add(number);
    const shown = frames.map((frame): [number, number] => [
      this.still(tileset, numberIn(objectIn(frame).tileid)),
      within(numberIn(objectIn(frame).duration), 0, LONGEST_FRAME),
    ]);
    this.builder.animate(
      number,
      shown.filter(([tile]) => tile > 0),
    );
    return number;
  }

  private still(tileset: Tileset, id: number): number {
    if (!textIn(tileset.json.image)) {
      const tile = tileset.tiles.get(id)?.json;
      if (tile && !this.numbers.has(tile)) this.numbers.set(tile, this.addSingle(tileset, tile));
      return tile ? (this.numbers.get(tile) ?? 0) : 0;
    }
    if (!this.sheets.has(tileset)) this.sheets.set(tileset, this.addSheet(tileset));
    const sheet = this.sheets.get(tileset);
    if (!sheet) return MISSING;
    return Number.isInteger(id) && id >= 0 && id < sheet.count ? sheet.first + id : 0;
  }

  private imageOf({ path, place }: Tileset, { image }: JsonObject) {
    return this.builder.image(resolveReference(textIn(image), path), inside(place, 'image'));
  }

  /** As Tiled does, it counts the tiles in the image that there is now. */
  private addSheet(tileset: Tileset) {
    const { json } = tileset;
    const image = this.imageOf(tileset, json);
    if (!image) return undefined;
    const [margin, spacing] = [pixelsIn(json.margin), pixelsIn(json.spacing)];
    const tileSize: [number, number] = [pixelsIn(json.tilewidth, 1), pixelsIn(json.tileheight, 1)];
    const fitting = (length: number, size: number) => Math.floor((length - margin + spacing) / (size + spacing));
    const [columns, rows] = [fitting(image.width, tileSize[0]), fitting(image.height, tileSize[1])];
    if (columns < 1 || rows < 1) return { first: 0, count: 0 };
    const cut = { ...(margin > 0 && { start: [margin, margin] as [number, number] }), ...(spacing > 0 && { spacing }) };
    const sheet = { image: image.index, tileSize, ...cut, columns, ...styleOf(json) };
    return { first: this.builder.addSheet(sheet, columns * rows), count: columns * rows };
  }

  /** A tile of a collection has an image of its own, or a part of one. */
  private addSingle(tileset: Tileset, tile: JsonObject): number {
    if (!textIn(tile.image)) return 0;
    const image = this.imageOf(tileset, tile);
    if (!image) return MISSING;
    const tileSize: [number, number] = [pixelsIn(tile.width) || image.width, pixelsIn(tile.height) || image.height];
    const start: [number, number] = [pixelsIn(tile.x), pixelsIn(tile.y)];
    return this.builder.addSheet({ image: image.index, tileSize, start, columns: 1, ...styleOf(tileset.json) }, 1);
  }
}
