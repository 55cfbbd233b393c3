// Draws a Tiled map's visible layers into a scenery.
import { TILE_KINDS } from '../../content/tiles.ts';
import { type Located, nameIn, textIn } from '../maps/fields.ts';
import { tileNamed } from '../maps/names.ts';
import type { Painter } from '../maps/rawMap.ts';
import { resolveReference } from '../maps/references.ts';
import { type LayerStyle, type SceneryBuilder, TooMuchArt } from '../scenery/builder.ts';
import { hexOf, opaqueHexIn } from '../scenery/colors.ts';
import type { Placed } from '../scenery/packing.ts';
import { DEPICTED, SCENERY_LIMITS, sceneryLayerSchema, withoutFlips } from '../scenery/schema.ts';
import { inside, type Place } from '../text/json.ts';
import { byName, isObjectLayer, isTileLayer, type Layer } from './layers.ts';
import { onMap } from './shapes.ts';
import { MISSING, TileNumbers } from './sheets.ts';
import { whole } from './tileData.ts';
import type { TiledMap } from './walls.ts';

function styleOf({ tint }: Layer): LayerStyle {
  return { ...(tint[3] < 1 && { opacity: tint[3] }), ...(hexOf(tint) !== '#ffffff' && { tint: hexOf(tint) }) };
}

function cellsOf(layer: Layer, { data, tiles }: TiledMap, numbers: TileNumbers, builder: SceneryBuilder) {
  const { width, height } = data.bounds;
  const known = new Map<number, number>();
  let cells: Uint32Array | undefined;
  data.forEach(layer, (column, row, gid) => {
    const plain = withoutFlips(gid);
    let number = known.get(plain);
    if (number === undefined) {
      const found = tiles(gid);
      number = found ? numbers.numberOf(found.tileset, found.id) : MISSING;
      known.set(plain, number);
    }
    if (number === MISSING) builder.hasHoles = true;
    if (number <= 0 || builder.hasHoles) return;
    cells ??= new Uint32Array(width * height);
    cells[row * width + column] = gid - plain + number;
  });
  return builder.hasHoles ? undefined : cells;
}

/** Where the level's top left corner is in the map, in pixels. */
const cornerOf = ({ toPixels }: TiledMap) => toPixels([-0.5, -0.5]);

function objectsOf(layer: Layer, tiled: TiledMap, numbers: TileNumbers, entities: ReadonlySet<Place>): Placed[] {
  const [left, top] = cornerOf(tiled);
  const objects = (tiled.objects.get(layer) ?? []).flatMap(({ picture, shape, place }) =>
    picture && shape.corners.length === 4 && !entities.has(place) ? { picture, shape } : [],
  );
  if (layer.json.draworder !== 'index') objects.sort((a, b) => a.picture.y - b.picture.y);
  return objects.flatMap(({ picture: { tileset, id, flips, opacity }, shape }) => {
    const number = numbers.numberOf(tileset, id);
    const [[x, y], right, , below] = shape.corners.map((corner) => onMap(shape, corner));
    const sides = { acrossX: right[0] - x, acrossY: right[1] - y, downX: below[0] - x, downY: below[1] - y };
    return number > 0 ? { tile: flips + number, x: x - left, y: y - top, ...sides, opacity } : [];
  });
}

function imagesOf({ json, place, offset }: Layer, tiled: TiledMap, builder: SceneryBuilder): Placed[] {
  const image = textIn(json.image) && builder.image(resolveReference(textIn(json.image)), inside(place, 'image'));
  if (!image) return [];
  const transparent = opaqueHexIn(textIn(json.transparentcolor));
  const tile = builder.addSheet({ image: image.index, ...(transparent && { transparent }) }, 1);
  const { width, height } = tiled.data.bounds;
  const [columns, rows] = [image.width, image.height].map((size, axis) => {
    const start = offset[axis] - cornerOf(tiled)[axis];
    if ([json.repeatx, json.repeaty][axis] !== true) return { start, count: 1 };
    const first = start - Math.ceil(start / size) * size;
    return { start: first, count: Math.ceil(([width, height][axis] * tiled.tileSize[axis] - first) / size) };
  });
  if (!(columns.count * rows.count <= SCENERY_LIMITS.placed)) throw new TooMuchArt('an image repeats too many times');
  return Array.from({ length: columns.count * rows.count }, (_, index) => ({
    tile,
    x: columns.start + (index % columns.count) * image.width,
    y: rows.start + Math.floor(index / columns.count) * image.height,
    ...{ acrossX: image.width, acrossY: 0, downX: 0, downY: image.height, opacity: 1 },
  }));
}

/** `layers` has the image layers too. All the tiles of `wallLayers` are walls. */
export function painterOf(
  file: Located,
  layers: readonly Layer[],
  tiled: TiledMap,
  wallLayers: ReadonlySet<Layer>,
): Painter {
  const order = sceneryLayerSchema.shape.order.safeParse(nameIn(file.json.renderorder)).data;
  const depictedBy = (layer: Layer) =>
    wallLayers.has(layer) ? 'wall' : DEPICTED.find((name) => name === TILE_KINDS[byName(layer, tileNamed) ?? 0].name);
  return {
    tileSize: tiled.tileSize,
    paint(builder, entities) {
      const numbers = new TileNumbers(builder);
      builder.background = opaqueHexIn(textIn(file.json.backgroundcolor));
      // A tileset that is missing has been reported, and may have had the images.
      builder.hasHoles = !tiled.tilesets.hasImages && tiled.tilesets.missing.size > 0;
      for (const layer of layers.filter(({ isVisible, tint }) => isVisible && tint[3] > 0)) {
        if (isObjectLayer(layer)) builder.addPlaced(objectsOf(layer, tiled, numbers, entities), styleOf(layer));
        else if (!isTileLayer(layer)) builder.addPlaced(imagesOf(layer, tiled, builder), styleOf(layer));
        const cells = isTileLayer(layer) && tiled.tilesets.hasImages && cellsOf(layer, tiled, numbers, builder);
        if (!cells) continue;
        // The cells have already moved by the whole tiles of the offset.
        const [x, y] = tiled.tileSize.map((size, axis) => layer.offset[axis] - whole(layer.offset[axis] / size) * size);
        const depicts = depictedBy(layer);
        const moved = (x !== 0 || y !== 0) && { offset: [x, y] as [number, number] };
        builder.addCells(cells, { ...moved, ...styleOf(layer), ...(order && { order }), ...(depicts && { depicts }) });
      }
    },
  };
}
