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
  /** The name of each IntGrid value that the project defines, which may be empty. */
  readonly valueNames: ReadonlyMap<number, string>;
}

/** One of the lists in a project's `defs`, by uid. */
export const definitionsOf = (project: JsonObject, list: string): Map<number, JsonObject> =>
  new Map(listIn(objectIn(project.defs)[list]).map((each) => [numberIn(objectIn(each).uid), objectIn(each)]));

/** Before LDtk 0.8 a value had no number but its place in the list. */
const valueNamesOf = ({ intGridValues }: JsonObject) =>
  new Map(
    listIn(intGridValues).map((each, index) => [
      numberIn(objectIn(each).value, index + 1),
      nameIn(objectIn(each).identifier),
    ]),
  );

/** From the top one down, as LDtk lists them. */
export function layersOf(level: Located, project: JsonObject): Layer[] {
  const valueNames = new Map([...definitionsOf(project, 'layers')].map(([uid, json]) => [uid, valueNamesOf(json)]));
  let cells = 0;
  return childrenOf(level, 'layerInstances').map(({ json, place }) => {
    const layer: Layer = {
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

/** The centers of a layer's picture tiles, in the level's pixels. */
export function visitTiles({ json, cellSize, offset }: Layer, visit: (x: number, y: number) => void): void {
  for (const tile of [...listIn(json.gridTiles), ...listIn(json.autoLayerTiles)]) {
    const [x, y] = listIn(objectIn(tile).px);
    visit(numberIn(x) + cellSize / 2 + offset[0], numberIn(y) + cellSize / 2 + offset[1]);
  }
}
