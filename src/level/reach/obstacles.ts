import type { Ground } from './ground.ts';

/**
 * For each cell, the first tile in the squad's way there, or 0 if none is. A way through `gates`, which are meant to
 * open, is taken before one through walls.
 */
export function findObstacles(
  { map, squad }: Ground,
  isClear: (cell: number) => boolean,
  gates: ReadonlySet<number>,
): Int32Array {
  const obstacles = new Int32Array(map.kinds.length);
  const seen = new Uint8Array(map.kinds.length);
  let cells: number[] = [];
  for (let cell = 0; cell < seen.length; cell++) {
    seen[cell] = Number(squad.has(cell));
    if (seen[cell]) cells.push(cell);
  }
  const isGate = (cell: number) => gates.has(cell);
  for (const mayCross of [() => false, isGate, () => true])
    cells = map.spread(cells, (cell, from) => {
      if (seen[cell] || !(isClear(cell) || mayCross(cell))) return false;
      const before = obstacles[from];
      const isWorse = !isClear(cell) && (before === 0 || (isGate(before) && !isGate(cell)));
      obstacles[cell] = isWorse ? cell : before;
      seen[cell] = 1;
      return true;
    });
  return obstacles;
}
