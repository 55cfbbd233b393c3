import { TILE } from '../../content/tiles.ts';
import { showPoint } from '../text/words.ts';
import type { TileGrid } from '../tileGrid.ts';
import type { CheckedLevel } from './checkedLevel.ts';
import { referenceChecker } from './references.ts';

/** Faults in `locks` are only warnings; see `added`. */
export function checkLocks(scene: CheckedLevel, map: TileGrid): void {
  const { file, report } = scene;
  if (!file.locks) return;
  const check = referenceChecker(scene);
  for (const lock of file.locks) {
    const { at, key } = lock;
    if (key !== undefined) check(key, report.placeOf(lock, 'key'), 'a pickup', 'warning');
    const swapped = [at[1], at[0]] as const;
    const fix =
      map.tileAt(swapped) === TILE.door
        ? `a position is [column, row], so did you mean ${showPoint(swapped)}?`
        : 'give the [column, row] of a "+" in the grid';
    if (map.tileAt(at) !== TILE.door)
      report.warn(report.placeOf(at), `there is no door at ${showPoint(at)} to lock; ${fix}`, at);
  }
}
