// Finds free tiles on an imported map.
import type { Point } from '../../content/vocabulary.ts';
import { isStandable, type TileGrid } from '../tileGrid.ts';
import type { RawMap } from './rawMap.ts';

/** Within this many tiles the search is by distance. Past it, the fewest steps win. */
const EXACT_WITHIN = 6;
/** A squared distance so small that it only decides ties. */
const TIE_BREAK = 1e-6;
/** A squared distance larger than any on a map. */
const LAST_RESORT = 1e7;
const SAFE_STEPS = 12;

const squaredDistance = ([ax, ay]: Point, [bx, by]: Point) => (ax - bx) * (ax - bx) + (ay - by) * (ay - by);

/** For each cell, a free cell that is the fewest steps away. */
function nearestFreeCells(map: TileGrid): Int32Array {
  const nearest = Int32Array.from(map.kinds, (tile, cell) => (isStandable(tile) ? cell : -1));
  map.spread(
    [...nearest].filter((cell) => cell >= 0),
    (cell, from) => {
      if (nearest[cell] >= 0) return false;
      nearest[cell] = nearest[from];
      return true;
    },
  );
  return nearest;
}

/** Gives the free tile nearest to a position. The map must have one. */
export function freeTileFinder({ map, painted }: RawMap): (at: Point) => [number, number] {
  let nearest: Int32Array | undefined;
  return (wanted) => {
    // From off the map, the search starts just inside its edge.
    const at: Point = [
      Math.min(map.width - 0.6, Math.max(-0.4, wanted[0])),
      Math.min(map.height - 0.6, Math.max(-0.4, wanted[1])),
    ];
    let best: number | undefined;
    let least = EXACT_WITHIN * EXACT_WITHIN;
    for (let y = Math.round(at[1]) - EXACT_WITHIN; y <= at[1] + EXACT_WITHIN; y++) {
      for (let x = Math.round(at[0]) - EXACT_WITHIN; x <= at[0] + EXACT_WITHIN; x++) {
        const cell = map.cellAt([x, y]);
        if (cell === undefined || !isStandable(map.kinds[cell])) continue;
        // A painted tile wins a tie, since an unpainted one is likely outside the walls.
        const distance = squaredDistance([x, y], at) - painted[cell] * TIE_BREAK;
        if (distance >= least) continue;
        best = cell;
        least = distance;
      }
    }
    if (best !== undefined) return map.centerOf(best);
    nearest ??= nearestFreeCells(map);
    return map.centerOf(nearest[map.cellAt(at) ?? 0]);
  };
}

function largestArea(map: TileGrid, isOpen: (cell: number) => boolean): number[] {
  const seen = new Uint8Array(map.kinds.length);
  const enter = (cell: number) => {
    if (seen[cell] || !isOpen(cell)) return false;
    seen[cell] = 1;
    return true;
  };
  let largest: number[] = [];
  for (let cell = 0; cell < seen.length; cell++) {
    if (!enter(cell)) continue;
    const area = map.spread([cell], enter);
    if (area.length > largest.length) largest = area;
  }
  return largest;
}

/** For each cell, how many steps it is short of a safe distance from the nearest enemy. */
function dangerOf(map: TileGrid, enemies: readonly Point[]): Uint8Array {
  const danger = new Uint8Array(map.kinds.length);
  const starts = enemies.flatMap((at) => map.cellAt(at) ?? []);
  for (const cell of starts) danger[cell] = SAFE_STEPS;
  map.spread(starts, (cell, from) => {
    if (danger[cell] > 0 || danger[from] === 1 || !isStandable(map.kinds[cell])) return false;
    danger[cell] = danger[from] - 1;
    return true;
  });
  return danger;
}

/**
 * The middle of the largest open area of painted tiles, or of any tiles if only walls are painted; or else as near to it
 * as is safe.
 */
export function openGround(
  { map, painted }: RawMap,
  taken: readonly Point[],
  enemies: readonly Point[],
): [number, number] {
  const danger = dangerOf(map, enemies);
  const isFree = (cell: number) => isStandable(map.kinds[cell]);
  const paintedArea = largestArea(map, (cell) => painted[cell] === 1 && isFree(cell));
  const area = paintedArea.length > 0 ? paintedArea : largestArea(map, isFree);
  const mean = (axis: 0 | 1) => area.reduce((sum, cell) => sum + map.centerOf(cell)[axis], 0) / area.length;
  const middle: Point = [mean(0), mean(1)];
  const takenCells = new Set(taken.map((at) => map.cellAt(at)));
  const cost = (cell: number) =>
    squaredDistance(map.centerOf(cell), middle) +
    (danger[cell] + (takenCells.has(cell) ? SAFE_STEPS : 0)) * LAST_RESORT;
  return map.centerOf(area.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best)));
}
