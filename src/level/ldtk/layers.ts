import type { Point } from '../../content/vocabulary.ts';
import { LIMITS, tooManyLayerTiles } from '../limits.ts';
import { childrenOf, type Located, listIn, nameIn, numberIn, objectIn } from '../maps/fields.ts';
import { checkSize, Unplayable } from '../maps/rawMap.ts';
import type { JsonObject } from '../text/json.ts';
import { quote } from '../text/words.ts';

export interface Layer extends Located {
  readonly name: string;
  readonly type: 'values' | 'tiles' | 'entities';
  readonly width: number;
  readonly height: number;
  /** Pixels along a cell. */
  readonly cellSize: number;
  /** In pixels. */
  readonly offset: Point;
  /** The name of each IntGrid value that the project defines, which may be empty, and then that of its group. */
  readonly valueNames: ReadonlyMap<number, readonly string[]>;
  /** What the project says of it, and of its tileset. */
  readonly definition: JsonObject;
  readonly tileset: JsonObject;
}

/** One of the lists in a project's `defs`, by uid. */
export const definitionsOf = (project: JsonObject, list: string): Map<number, JsonObject> =>
  new Map(listIn(objectIn(project.defs)[list]).map((each) => [numberIn(objectIn(each).uid), objectIn(each)]));

/** Before LDtk 0.8 a value had no number but its place in the list. */
function valueNamesOf({ intGridValues, intGridValuesGroups }: JsonObject) {
  const groups = new Map(
    listIn(intGridValuesGroups).map((each) => [objectIn(each).uid, nameIn(objectIn(each).identifier)]),
  );
  return new Map(
    listIn(intGridValues).map((each, index) => {
      const { value, identifier, groupUid } = objectIn(each);
      return [numberIn(value, index + 1), [nameIn(identifier), groups.get(groupUid) ?? '']];
    }),
  );
}

/** From the top one down, as LDtk lists them. */
export function layersOf(level: Located, project: JsonObject): Layer[] {
  const layerDefinitions = definitionsOf(project, 'layers');
  const valueNames = new Map([...layerDefinitions].map(([uid, json]) => [uid, valueNamesOf(json)]));
  const tilesets = definitionsOf(project, 'tilesets');
  let cells = 0;
  return childrenOf(level, 'layerInstances').map(({ json, place }) => {
    const definition = layerDefinitions.get(numberIn(json.layerDefUid)) ?? {};
    // Before LDtk 0.6, only the definition named the tileset.
    const tilesetUid = json.__tilesetDefUid ?? definition.tilesetDefUid ?? definition.autoTilesetDefUid;
    const layer: Layer = {
      definition,
      tileset: tilesets.get(numberIn(tilesetUid, Number.NaN)) ?? {},
      json,
      place,
      name: nameIn(json.__identifier),
      type: json.__type === 'IntGrid' ? 'values' : json.__type === 'Entities' ? 'entities' : 'tiles',
      width: numberIn(json.__cWid),
      height: numberIn(json.__cHei),
      cellSize: numberIn(json.__gridSize),
      offset: [
        numberIn(json.__pxTotalOffsetX, numberIn(json.pxOffsetX)),
        numberIn(json.__pxTotalOffsetY, numberIn(json.pxOffsetY)),
      ],
      valueNames: valueNames.get(numberIn(json.layerDefUid)) ?? new Map(),
    };
    if (layer.type !== 'values') return layer;
    cells += layer.width * layer.height;
    checkLayer(layer);
    if (cells <= LIMITS.layerTiles) return layer;
    throw new Unplayable(place, tooManyLayerTiles(quote(layer.name)));
  });
}

export function checkLayer({ name, width, height, cellSize, place }: Layer): void {
  checkSize(`the layer ${quote(name)}`, width, height, place);
  if (cellSize < 1) throw new Unplayable(place, `the layer ${quote(name)} is corrupt: it has no grid size`);
}

/** An IntGrid layer's cells that have a value: their centers in the level's pixels, and the value. */
export function visitValues(layer: Layer, visit: (x: number, y: number, value: number) => void): void {
  const { json, place, name, width, height, cellSize, offset } = layer;
  const corrupt = (why: string) => new Unplayable(place, `the layer ${quote(name)} is corrupt: ${why}`);
  const visitCell = (cell: number, value: number) =>
    visit(
      ((cell % width) + 0.5) * cellSize + offset[0],
      (Math.floor(cell / width) + 0.5) * cellSize + offset[1],
      value,
    );
  const dense = listIn(json.intGridCsv);
  if (dense.length > 0 && dense.length !== width * height) {
    throw corrupt(`it has ${dense.length} values where ${width} × ${height} need ${width * height}`);
  }
  dense.forEach((typed, cell) => {
    const value = numberIn(typed, Number.NaN);
    if (Number.isNaN(value)) throw corrupt('its values are not all numbers');
    if (value > 0) visitCell(cell, value);
  });
  // Before LDtk 0.8 only cells with a value were listed, and values counted from 0.
  for (const each of dense.length > 0 ? [] : listIn(json.intGrid)) {
    const value = numberIn(objectIn(each).v, -1) + 1;
    if (value > 0) visitCell(numberIn(objectIn(each).coordId), value);
  }
}

/** In the order in which they are drawn. */
export const tilesOf = ({ json }: Layer): JsonObject[] =>
  [...listIn(json.autoLayerTiles), ...listIn(json.gridTiles)].map(objectIn);

/** A layer's picture tiles: their centers in the level's pixels, and their ids in the tileset. */
export function visitTiles(layer: Layer, visit: (x: number, y: number, id: number) => void): void {
  const { cellSize, offset } = layer;
  for (const { px, t } of tilesOf(layer)) {
    const [x, y] = listIn(px);
    visit(numberIn(x) + cellSize / 2 + offset[0], numberIn(y) + cellSize / 2 + offset[1], numberIn(t, -1));
  }
}
