import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { cellsOpenedIn } from '../../level/checks/checkedLevel.ts';
import type { Level } from '../../level/schema.ts';
import { isPassable, TileGrid } from '../../level/tileGrid.ts';

export const NO_REGION = 0;

/**
 * Numbers the parts of a level that could ever be joined, with every door open, every trigger fired and all low cover
 * trampled. A part is flooded once, when it is first asked about.
 */
export function lazyRegions(level: Level): (at: Point) => number {
  let known: { map: TileGrid; regions: Int32Array; opened: ReadonlySet<number> } | undefined;
  return (at) => {
    if (!known) {
      const map = TileGrid.of(level.grid);
      known = { map, regions: new Int32Array(map.kinds.length), opened: cellsOpenedIn(level, map) };
    }
    const { map, regions, opened } = known;
    const start = map.cellAt(at);
    const claim = (cell: number) => {
      if (regions[cell] || !(isPassable(map.kinds[cell]) || map.kinds[cell] === TILE.cover || opened.has(cell)))
        return false;
      regions[cell] = (start as number) + 1;
      return true;
    };
    if (start === undefined) return NO_REGION;
    if (claim(start)) map.spread([start], claim);
    return regions[start];
  };
}
