import { TILE } from '../../content/tiles.ts';
import { quote, showPoint } from '../text/words.ts';
import { isPassable, type TileGrid } from '../tileGrid.ts';
import { type CheckedLevel, cellsOpenedIn, sideOf } from './checkedLevel.ts';
import { referenceChecker } from './references.ts';

/** The keys that the squad can come by, opening each lock as it finds the key. */
function keysInReach({ file, catalog, placed, spawned }: CheckedLevel, map: TileGrid): Set<string | undefined> {
  const opened = cellsOpenedIn(file, map);
  const keyOfCell = new Map((file.locks ?? []).map(({ at, key }) => [map.cellAt(at), key]));
  const keys = new Set(keyOfCell.values());
  const lying = [...placed, ...spawned].filter(({ id }) => id !== undefined && keys.has(id));
  const found = new Set<string | undefined>();
  const reached = new Uint8Array(map.kinds.length);
  const shut = new Set<number>();
  const enter = (cell: number) => {
    if (reached[cell] || !(isPassable(map.kinds[cell]) || opened.has(cell))) return false;
    if (keyOfCell.has(cell) && !opened.has(cell) && !found.has(keyOfCell.get(cell))) return !shut.add(cell);
    reached[cell] = 1;
    return true;
  };
  const squad = [...placed, ...spawned].filter((entity) => sideOf(catalog, entity) === 'squad');
  for (let starts = squad.flatMap(({ at }) => map.cellAt(at) ?? []).filter(enter); starts.length > 0; ) {
    map.spread(starts, enter);
    for (const { id, at } of lying) if (reached[map.cellAt(at) ?? 0]) found.add(id);
    starts = [...shut].filter(enter);
  }
  return found;
}

/** Faults in `locks` are only warnings; see `added`. */
export function checkLocks(scene: CheckedLevel, map: TileGrid): void {
  const { file, placed, report } = scene;
  if (!file.locks) return;
  const check = referenceChecker(scene);
  const [inReach, opened] = [keysInReach(scene, map), cellsOpenedIn(file, map)];
  const placedIds = new Set(placed.map(({ id }) => id));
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
    else if (key !== undefined && placedIds.has(key) && !inReach.has(key) && !opened.has(map.cellAt(at) ?? 0))
      report.warn(
        report.placeOf(lock, 'key'),
        `the squad cannot get to ${quote(key)}; move it out from behind the locks`,
        at,
      );
  }
}
