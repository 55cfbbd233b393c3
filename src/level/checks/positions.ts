import { categoryOf } from '../../content/catalog.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE, TILE_KINDS } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import { actionsOf, conditionsIn, effectsOfKind } from '../actions.ts';
import type { EntityData } from '../schema.ts';
import { showPoint } from '../text/words.ts';
import { isPassable, isStandable, type TileGrid } from '../tileGrid.ts';
import { type CheckedLevel, cellsOpenedIn, labelOf, sideOf } from './checkedLevel.ts';

/** Steps to the tiles where a message looks for a free one to suggest, the nearest first. */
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

function inTile(map: TileGrid, what: string, at: Point): string {
  const tile = map.tileAt(at);
  const where =
    tile === TILE.cover ? 'on low cover' : tile === TILE.glass ? 'in glass' : `in a ${TILE_KINDS[tile].name}`;
  const free = NEARBY.map(([x, y]): Point => [Math.round(at[0]) + x, Math.round(at[1]) + y]).find((near) =>
    isStandable(map.tileAt(near)),
  );
  return `${what} at ${showPoint(at)} is ${where}; move it to floor${free ? `, such as ${showPoint(free)}` : ''}`;
}

/** Whether a circle overlaps no tile that stops walking. */
export function fits(map: TileGrid, [x, y]: Point, radius: number): boolean {
  for (let row = Math.round(y - radius); row <= Math.round(y + radius); row++) {
    for (let column = Math.round(x - radius); column <= Math.round(x + radius); column++) {
      const gapX = Math.max(0, Math.abs(column - x) - 0.5);
      const gapY = Math.max(0, Math.abs(row - y) - 0.5);
      if (gapX * gapX + gapY * gapY < radius * radius && !isStandable(map.tileAt([column, row]))) return false;
    }
  }
  return true;
}

/** What a position must be on, and how bad it is if not. Off the grid is always an error. */
interface Footing {
  readonly suits: (tile: number) => boolean;
  readonly severity: 'error' | 'warning';
  /** Whether it is needed from the start, so that a trigger which opens the tile comes too late. */
  readonly isAtStart?: boolean;
}

const isNotWall = (tile: number) => tile !== TILE.wall;
const ANY_TILE: Footing = { suits: () => true, severity: 'error' };

/** A scene with its map, and the cells that its triggers open. */
interface Ground extends CheckedLevel {
  readonly map: TileGrid;
  readonly opened: ReadonlySet<number>;
}

/** Says whether the position is sound. */
function checkPoint({ map, opened, report }: Ground, what: string, at: Point, footing: Footing): boolean {
  const cell = map.cellAt(at);
  if (cell === undefined) {
    const extent = `which runs from [0, 0] to [${map.width - 1}, ${map.height - 1}]`;
    const swapped = map.cellAt([at[1], at[0]]) === undefined ? '' : '; a position is [column, row]';
    report.error(report.placeOf(at), `${what} at ${showPoint(at)} is off the grid, ${extent}${swapped}`, at);
    return false;
  }
  if (footing.suits(map.kinds[cell]) || (!footing.isAtStart && opened.has(cell))) return true;
  report.add(footing.severity, report.placeOf(at), () => inTile(map, what, at), at);
  return false;
}

function checkEntity(ground: Ground, entity: EntityData, isAtStart: boolean): boolean {
  const { catalog, map, report } = ground;
  const { kind, at } = entity;
  const category = categoryOf(catalog, kind);
  const suits = category === 'unit' || category === 'prop' ? isStandable : isNotWall;
  const isSound = checkPoint(ground, labelOf(entity), at, { suits, severity: 'error', isAtStart });
  const radius = category === 'unit' ? (entity.radius ?? catalog.units.byKind.get(kind)?.radius ?? 0) : 0;
  if (isSound && radius > 0.5 && !fits(map, at, radius)) {
    const message = `${labelOf(entity)} is ${radius * 2} tiles wide and does not fit at ${showPoint(at)}; give it more room`;
    report.warn(report.placeOf(at), message, at);
  }
  return isSound;
}

function checkPatrols(ground: Ground, entities: readonly EntityData[]): void {
  // The entities of one legend character share their patrol.
  for (const patrol of new Set(entities.map((entity) => entity.patrol))) {
    for (const stop of patrol ?? [])
      checkPoint(ground, 'the patrol point', stop, { suits: isPassable, severity: 'warning' });
  }
}

function checkActions(ground: Ground): void {
  const { file, map, report } = ground;
  const closed = new Set(effectsOfKind(actionsOf(file), 'close').map(({ close }) => map.cellAt(close)));
  for (const action of actionsOf(file)) {
    if ('at' in action && action.at)
      checkPoint(ground, 'explode' in action ? 'the explosion' : 'the effect', action.at, {
        suits: isNotWall,
        severity: 'warning',
      });
    if ('close' in action) checkPoint(ground, 'the tile to close', action.close, ANY_TILE);
    if (!('open' in action)) continue;
    const { open } = action;
    const isOnGrid = checkPoint(ground, 'the tile to open', open, ANY_TILE);
    if (!isOnGrid || !isStandable(map.tileAt(open)) || closed.has(map.cellAt(open))) continue;
    const message = `the tile at ${showPoint(open)} is open already; a position is [column, row], counted from 0`;
    report.warn(report.placeOf(open), message, open);
  }
}

function checkAreas(ground: Ground): void {
  const { file, map, report } = ground;
  for (const when of conditionsIn(file)) {
    if ('use' in when) checkPoint(ground, 'the switch', when.use, ANY_TILE);
    if (!('enter' in when)) continue;
    const [x, y, width, height] = when.enter;
    const place = report.placeOf(when.enter);
    if (width <= 0 || height <= 0) report.error(place, 'the width and height of "enter" must be more than 0', [x, y]);
    else if (x >= map.width || y >= map.height || x + width <= 0 || y + height <= 0) {
      report.error(place, 'this area is off the grid; "enter" is [column, row, width, height]', [x, y]);
    }
  }
}

function checkExits({ catalog, map, opened, report }: Ground, entities: readonly EntityData[]): void {
  const exits = entities.filter(({ kind }) => kind === EXIT);
  const starts = entities.filter((entity) => sideOf(catalog, entity) === 'squad').map(({ at }) => at);
  if (exits.length === 0 || starts.length === 0) return;
  const reached = map.reachableFrom(starts, opened);
  for (const { at } of exits) {
    if (reached[map.cellAt(at) ?? 0]) continue;
    const message = `the exit at ${showPoint(at)} cannot be reached by any survivor; open a way through the walls or low cover`;
    report.error(report.placeOf(at), message, at);
  }
}

function checkLamps({ file, map, report }: Ground): void {
  for (const { at } of file.lamps ?? [])
    if (map.cellAt(at) === undefined)
      report.warn(
        report.placeOf(at),
        `the lamp at ${showPoint(at)} is off the grid; a position is [column, row], counted from 0`,
        at,
      );
}

export function checkPositions(scene: CheckedLevel, map: TileGrid): void {
  const { file, placed, spawned } = scene;
  const { supplies = [], from: entrances = [] } = file.waves ?? {};
  const ground: Ground = { ...scene, map, opened: cellsOpenedIn(file, map) };

  const sound = [
    ...placed.filter((entity) => checkEntity(ground, entity, true)),
    ...spawned.filter((entity) => checkEntity(ground, entity, false)),
  ];
  for (const supply of supplies) checkEntity(ground, supply, false);
  for (const at of entrances)
    checkPoint(ground, 'the entrance of the waves', at, { suits: isStandable, severity: 'error' });
  checkPatrols(ground, [...placed, ...spawned, ...supplies]);
  checkActions(ground);
  checkAreas(ground);
  checkLamps(ground);
  checkExits(ground, sound);
}
