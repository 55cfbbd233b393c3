import { categoryOf } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { EntityData } from '../schema.ts';
import { showPoint } from '../text/words.ts';
import { isPassable, isStandable, type TileMap } from '../tileMap.ts';
import { actionsOf, labelOf, type Scene, sideOf } from './scene.ts';

const NEARBY = [1, 2, 3].flatMap((far) =>
  [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ].map(([x, y]) => [x * far, y * far]),
);

function inTile(map: TileMap, what: string, at: Point): string {
  const tile = map.tileAt(at);
  const where =
    tile === TILE.cover ? 'on low cover' : tile === TILE.glass ? 'in glass' : `in a ${TILE_KINDS[tile].name}`;
  const free = NEARBY.map(([x, y]): Point => [Math.round(at[0]) + x, Math.round(at[1]) + y]).find((near) =>
    isStandable(map.tileAt(near)),
  );
  return `${what} at ${showPoint(at)} is ${where}; move it to floor${free ? `, such as ${showPoint(free)}` : ''}`;
}

/** Whether a circle overlaps no tile that stops walking. */
export function fits(map: TileMap, [x, y]: Point, radius: number): boolean {
  for (let row = Math.round(y - radius); row <= Math.round(y + radius); row++) {
    for (let column = Math.round(x - radius); column <= Math.round(x + radius); column++) {
      const gapX = Math.max(0, Math.abs(column - x) - 0.5);
      const gapY = Math.max(0, Math.abs(row - y) - 0.5);
      if (gapX * gapX + gapY * gapY < radius * radius && !isStandable(map.tileAt([column, row]))) return false;
    }
  }
  return true;
}

export function checkPositions(scene: Scene, map: TileMap): void {
  const { file, catalog, placed, spawned, report } = scene;
  const actions = actionsOf(file);
  const opened = new Set(actions.flatMap((action) => ('open' in action ? (map.cellAt(action.open) ?? []) : [])));

  /** Whether a position is on the grid and on a tile that suits it. */
  const check = (
    what: string,
    at: Point,
    suits: (tile: number) => boolean,
    severity: 'error' | 'warning',
    later = true,
  ) => {
    const cell = map.cellAt(at);
    if (cell === undefined) {
      const extent = `which runs from [0, 0] to [${map.width - 1}, ${map.height - 1}]`;
      const swapped = map.cellAt([at[1], at[0]]) === undefined ? '' : '; a position is [column, row]';
      report.error(report.placeOf(at), `${what} at ${showPoint(at)} is off the grid, ${extent}${swapped}`, at);
      return false;
    }
    if (suits(map.tiles[cell]) || (later && opened.has(cell))) return true;
    report.add(severity, report.placeOf(at), () => inTile(map, what, at), at);
    return false;
  };
  const isNotWall = (tile: number) => tile !== TILE.wall;

  const checkedPatrols = new Set<readonly Point[]>();
  const checkEntity = (entity: EntityData, later: boolean) => {
    const { kind, at, patrol = [] } = entity;
    const category = categoryOf(catalog, kind);
    const suits = category === 'unit' || category === 'prop' ? isStandable : isNotWall;
    const isSound = check(labelOf(entity), at, suits, 'error', later);
    const radius = category === 'unit' ? (entity.radius ?? catalog.units.byKind.get(kind)?.radius ?? 0) : 0;
    if (isSound && radius > 0.5 && !fits(map, at, radius)) {
      const message = `${labelOf(entity)} is ${radius * 2} tiles wide and does not fit at ${showPoint(at)}; give it more room`;
      report.warn(report.placeOf(at), message, at);
    }
    // The entities of one legend character share their patrol.
    if (!checkedPatrols.has(patrol)) for (const stop of patrol) check('the patrol point', stop, isPassable, 'warning');
    if (patrol.length > 0) checkedPatrols.add(patrol);
    return isSound;
  };

  const sound = [
    ...placed.filter((entity) => checkEntity(entity, false)),
    ...spawned.filter((entity) => checkEntity(entity, true)),
  ];
  for (const supply of file.waves?.supplies ?? []) checkEntity(supply, true);
  for (const at of file.waves?.from ?? []) check('the entrance of the waves', at, isStandable, 'error');
  for (const action of actions) {
    if ('explode' in action) check('the explosion', action.at, isNotWall, 'warning');
    if ('open' in action && check('the tile to open', action.open, () => true, 'error')) {
      const { open } = action;
      const message = `the tile at ${showPoint(open)} is open already; a position is [column, row], counted from 0`;
      if (isStandable(map.tileAt(open))) report.warn(report.placeOf(open), message, open);
    }
  }
  for (const { when } of file.triggers ?? []) {
    if (!('enter' in when)) continue;
    const [x, y, width, height] = when.enter;
    const place = report.placeOf(when.enter);
    if (width <= 0 || height <= 0) report.error(place, 'the width and height of "enter" must be more than 0', [x, y]);
    else if (x >= map.width || y >= map.height || x + width <= 0 || y + height <= 0) {
      report.error(place, 'this area is off the grid; "enter" is [column, row, width, height]', [x, y]);
    }
  }

  const exits = sound.filter(({ kind }) => kind === EXIT);
  const starts = sound.filter((entity) => sideOf(catalog, entity) === 'squad').map(({ at }) => at);
  if (exits.length === 0 || starts.length === 0) return;
  const reached = map.reachableFrom(starts, opened);
  for (const { at } of exits) {
    if (reached[map.cellAt(at) ?? 0]) continue;
    const message = `the exit at ${showPoint(at)} cannot be reached by any survivor; open a way through the walls or low cover`;
    report.error(report.placeOf(at), message, at);
  }
}
