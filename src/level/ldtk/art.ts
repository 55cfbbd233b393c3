// Draws an LDtk level's background and visible layers into a scenery.
import { TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { type Located, listIn, numberIn, objectIn, shareIn, textIn } from '../maps/fields.ts';
import { tileNamed } from '../maps/names.ts';
import type { Painter } from '../maps/rawMap.ts';
import { resolveReference } from '../maps/references.ts';
import type { MapImage, SceneryBuilder } from '../scenery/builder.ts';
import { opaqueHexIn } from '../scenery/colors.ts';
import type { Placed } from '../scenery/packing.ts';
import { DEPICTED, FLIP } from '../scenery/schema.ts';
import { inside, type Json } from '../text/json.ts';
import { type Layer, tilesOf } from './layers.ts';

const pairIn = (value: Json | undefined, from = 0): [number, number] => [
  numberIn(listIn(value)[from]),
  numberIn(listIn(value)[from + 1]),
];

const upright = (tile: number, [x, y]: Point, [width, height]: Point, opacity: number): Placed => ({
  ...{ tile, x, y, opacity },
  ...{ acrossX: width, acrossY: 0, downX: 0, downY: height },
});

/** Numbers tiles by where they are in their image, which every version of LDtk gives. 0 is for a place outside it. */
function tileNumberer(builder: SceneryBuilder) {
  const firsts = new Map<string, number>();
  return ({ index, width, height }: MapImage, size: number, spacing: number, [x, y]: Point): number => {
    if (!(x >= 0 && y >= 0 && x < width && y < height && size <= width && spacing <= width)) return 0;
    const step = size + spacing;
    const start: [number, number] = [x % step, y % step];
    const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
    const key = `${index} ${size} ${spacing} ${start}`;
    const first =
      firsts.get(key) ??
      builder.addSheet({ image: index, tileSize: [size, size], start, spacing, columns }, columns * rows);
    firsts.set(key, first);
    return first + Math.floor(y / step) * columns + Math.floor(x / step);
  };
}

function backgroundOf({ json, place }: Located, from: string, [left, top]: Point, builder: SceneryBuilder): Placed[] {
  const path = textIn(json.bgRelPath);
  const image = path && builder.image(resolveReference(path, from), inside(place, 'bgRelPath'));
  if (!image) return [];
  const { topLeftPx, scale, cropRect } = objectIn(json.__bgPos);
  const [x, y] = pairIn(topLeftPx);
  const cut = (from: number) =>
    pairIn(cropRect, from).map((pixels, axis) => Math.min([image.width, image.height][axis], Math.max(0, pixels)));
  const [start, crop] = [cut(0), cut(2)];
  const tileSize: [number, number] = [crop[0] || image.width, crop[1] || image.height];
  const tile = builder.addSheet({ image: image.index, tileSize, start: [start[0], start[1]], columns: 1 }, 1);
  const [across, down] = pairIn(scale);
  return [upright(tile, [x - left, y - top], [tileSize[0] * (across || 1), tileSize[1] * (down || 1)], 1)];
}

/** `grid` is the layer that the level's tiles follow. `from` is the project's path from the file that is read. */
export function painterOf(
  level: Located,
  layers: readonly Layer[],
  grid: Layer,
  wallLayers: readonly Layer[],
  from: string,
): Painter {
  return {
    tileSize: [grid.cellSize, grid.cellSize],
    paint(builder) {
      const numberOf = tileNumberer(builder);
      builder.background = opaqueHexIn(textIn(level.json.__bgColor));
      builder.addPlaced(backgroundOf(level, from, grid.offset, builder), {});
      for (const layer of layers.toReversed()) {
        const { json, place, tileset, definition, cellSize, offset } = layer;
        const path = textIn(json.__tilesetRelPath) || textIn(tileset.relPath);
        const tiles = path && json.visible !== false ? tilesOf(layer) : [];
        if (tiles.length === 0) continue;
        const image = builder.image(resolveReference(path, from), inside(place, '__tilesetRelPath'));
        builder.hasHoles ||= !image;
        if (!image || builder.hasHoles) continue;
        const size = Math.max(1, numberIn(tileset.tileGridSize, cellSize));
        const spacing = Math.max(0, numberIn(tileset.spacing));
        // A tile of another size than the layer's cells is placed in its cell by the layer's pivot.
        const [left, top] = [definition.tilePivotX, definition.tilePivotY].map(
          (pivot, axis) => offset[axis] - grid.offset[axis] + numberIn(pivot) * (cellSize - size),
        );
        const placed = tiles.flatMap(({ px, src, f, a }) => {
          const number = numberOf(image, size, spacing, pairIn(src));
          const flips = (numberIn(f) & 1 ? FLIP.across : 0) + (numberIn(f) & 2 ? FLIP.down : 0);
          const [x, y] = pairIn(px);
          return number > 0 ? upright(number + flips, [x + left, y + top], [size, size], shareIn(a)) : [];
        });
        const opacity = shareIn(json.__opacity);
        const named = wallLayers.includes(layer) ? 'wall' : TILE_KINDS[tileNamed(layer.name) ?? 0].name;
        const depicts = DEPICTED.find((name) => name === named);
        builder.addPlaced(placed, { ...(opacity < 1 && { opacity }), ...(depicts && { depicts }) });
      }
    },
  };
}
