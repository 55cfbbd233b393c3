import { describe, expect, test } from 'vitest';
import { TILE } from '../../src/content/tiles.ts';
import { NOT_SHOWN, packCells, packGrid, packPlaced } from '../../src/level/scenery/packing.ts';
import { FLIP, SCENERY_LIMITS } from '../../src/level/scenery/schema.ts';
import { TileMap } from '../../src/sim/space/tileMap.ts';
import { Chunks, KEPT } from '../../src/view/scenery/chunks.ts';
import { MapArt } from '../../src/view/scenery/mapArt.ts';
import { WallLight } from '../../src/view/scenery/wallLight.ts';
import { scene } from '../systems/scene.ts';

const IMAGE = { width: 64, height: 64 };
const SHEET = { first: 1, image: 0, tileSize: [16, 16] };
const EVERYTHING = { left: -50, top: -50, right: 50, bottom: 50 };

const cells = (rows, style = {}) => ({
  size: [rows[0].length, rows.length],
  data: packCells(Uint32Array.from(rows.flat())),
  ...style,
});
const filled = (side, tile) => ({ size: [side, side], data: packCells(new Uint32Array(side * side).fill(tile)) });
const square = (tile, x, y, side = 16) => ({
  tile,
  x,
  y,
  acrossX: side,
  acrossY: 0,
  downX: 0,
  downY: side,
  opacity: 1,
});
const floor = (side) => Array(side).fill('.'.repeat(side));

function artOf(layers, { grid = ['.'], sheets = [SHEET], ...rest } = {}) {
  const scenery = { tileSize: [16, 16], grid: packGrid(grid), images: [], sheets, layers, ...rest };
  return new MapArt(
    scenery,
    sheets.map(() => IMAGE),
  );
}

const piecesIn = (art, area = EVERYTHING) => art.list(area).layers.flatMap(({ pieces }) => pieces);
const boxesIn = (art, area?) => piecesIn(art, area).map(({ x, y, acrossX, downY }) => [x, y, acrossX, downY]);
const tileArea = (x, y) => ({ left: x - 0.5, top: y - 0.5, right: x + 0.5, bottom: y + 0.5 });

test('a sheet is cut past its margin and spacing, and a number past its end is no tile', () => {
  const { tileset } = artOf([], { sheets: [{ ...SHEET, first: 10, start: [1, 1], spacing: 2 }] });
  expect([10, 12, 13].map((tile) => tileset.cut(tile))).toMatchObject([
    { x: 1, y: 1 },
    { x: 37, y: 1 },
    { x: 1, y: 19 },
  ]);
  expect([9, 99].map((tile) => tileset.cut(tile))).toEqual([undefined, undefined]);
});

test('a large tile stands on its cell, and is found from every cell that it covers', () => {
  const sheets = [{ ...SHEET, tileSize: [16, 48], offset: [2, 0] }];
  const rows = (tile) => [[0], [0], [tile]];
  const art = artOf([cells(rows(1), { offset: [0, 1] })], { sheets });
  expect(boxesIn(art, tileArea(1, 0))).toEqual([[2, 1, 16, 48]]);
  expect(boxesIn(art, tileArea(2, 0))).toEqual([]);
  expect(boxesIn(artOf([cells(rows(1 + FLIP.diagonal))], { sheets }))).toEqual([[2, 32, 48, 16]]);
});

test.each([
  ['stretch', [0, 0, 16, 16]],
  ['contain', [4, 0, 8, 16]],
])('a sheet can %s its tiles', (fit, box) => {
  expect(boxesIn(artOf([cells([[1]])], { sheets: [{ ...SHEET, tileSize: [32, 64], fit }] }))).toEqual([box]);
});

test.each([
  [undefined, '1234'],
  ['right-up', '3412'],
  ['left-down', '2143'],
  ['left-up', '4321'],
])('cells in the order %s are drawn as %s', (order, expected) => {
  const rows = [1, 3].map((tile) => [tile, tile + 1]);
  const tiles = piecesIn(artOf([cells(rows, { order })])).map(({ tile }) => tile);
  expect(tiles.join('')).toBe(expected);
});

test('placed tiles keep their order and come once, whatever their size and wherever the art starts', () => {
  const data = packPlaced([square(1, 120, 120), square(2, -5000, -5000, 10_000), square(3, 125, 125), square(4, 0, 0)]);
  const art = artOf([{ data }], { origin: [10, 0] });
  expect(piecesIn(art, { left: 16, top: 6, right: 19, bottom: 9 }).map(({ tile }) => tile)).toEqual([1, 2, 3]);
});

test('an animation shows each frame for its time, and one of no length stands still', () => {
  const frames = (...times) => times.map((ms, at) => [5 + at, ms]);
  const animations = [
    { tile: 1, frames: frames(100, 50) },
    { tile: 2, frames: frames(0, 0) },
  ];
  const { tileset } = artOf([], { animations });
  expect([0, 99, 100, 150].map((time) => tileset.frameOf(1 + FLIP.down, time))).toEqual([5, 5, 6, 5]);
  expect(tileset.frameOf(2, 70)).toBe(5);
});

test.each([
  ['a floor that is shown', 0, 'floor', 'floor', 'none'],
  ['a crate put on a floor', 0, 'crate', 'crate', 'fixture'],
  ['the splinters of that crate', 0, 'floor', 'crate', 'fixture'],
  ['a locked door', 1, 'lockedDoor', 'door', 'fixture'],
  ['an open door, whose picture has gone', 1, 'openDoor', 'door', 'fixture'],
  ['an opened wall, whose picture cannot go', 2, 'floor', 'wall', 'whole'],
  ['a door that no layer shows', 3, 'door', 'door', 'fixture'],
  ['a floor that no layer shows', 3, 'floor', 'floor', 'whole'],
  ['a tile beyond the art', 4, 'cover', 'cover', 'whole'],
])('the theme and %s', (_, column, now, first, share) => {
  const art = artOf([cells([[0, 1, 1, 0]], { depicts: 'door' })], { grid: [`.+#${NOT_SHOWN}`] });
  expect(art.themeShare(column, 0, TILE[now], TILE[first])).toBe(share);
});

test.each([
  ['layer data that is not zlib', () => artOf([{ size: [1, 1], data: 'AAAA' }])],
  ['a layer that is cut short', () => artOf([{ ...cells([[1]]), size: [2, 2] }])],
  ['tiles of no size', () => artOf([], { tileSize: [0, 16] })],
  ['a ragged grid', () => artOf([], { grid: ['.', '..'] })],
  ['too many cells', () => artOf(Array(SCENERY_LIMITS.cells / 1024 ** 2 + 1).fill(filled(1024, 0)))],
])('a scenery with %s is refused', (_, make) => {
  expect(make).toThrow();
});

describe('chunks', () => {
  /** Node has no canvas, so these surfaces only count what is drawn on them. */
  function camera(art, grid) {
    const count = { drawn: 0, surfaces: 0 };
    const chunks = new Chunks(art, 0, (width, height) => {
      const known = { canvas: { width, height }, drawImage: () => count.drawn++ };
      count.surfaces++;
      const context = new Proxy(known, { get: (_, name) => known[name] ?? (() => {}) });
      return { context, upload() {}, free: () => count.surfaces-- };
    });
    const tiles = new TileMap(grid);
    function drawnAt(x, y, time = 0) {
      count.drawn = 0;
      chunks.update(tiles, { left: x - 16, top: y - 9, right: x + 16, bottom: y + 9 }, 40, 1, time);
      return count.drawn;
    }
    return { chunks, tiles, count, drawnAt };
  }

  test('a vast map paints no more than a small one, and keeps only so much', () => {
    const [small, vast] = [64, 1024].map((side) => camera(artOf([filled(side, 1)]), floor(side)));
    expect(vast.drawnAt(32, 32)).toBe(small.drawnAt(32, 32));
    expect(vast.drawnAt(32, 32)).toBe(0);
    for (let x = 32; x < 1000; x += 8) vast.drawnAt(x, x);
    expect(vast.count.surfaces).toBe(KEPT.chunks);
    vast.chunks.free();
    expect(vast.count.surfaces).toBe(0);
  });

  test('a door loses its picture while it is open, and not for being locked', () => {
    const grid = ['.+'];
    const { tiles, drawnAt } = camera(artOf([cells([[1, 1]]), cells([[2, 2]], { depicts: 'door' })], { grid }), grid);
    const after = (tile) => {
      tiles.set(tiles.indexOf(1, 0), TILE[tile]);
      return drawnAt(0, 0);
    };
    expect(['door', 'lockedDoor', 'openDoor', 'floor', 'door'].map(after)).toEqual([4, 0, 3, 0, 4]);
  });

  test('only a chunk whose animation has moved on is painted again', () => {
    const animations = [{ tile: 2, frames: [2, 3].map((tile) => [tile, 100]) }];
    const { drawnAt } = camera(artOf([filled(16, 1), cells([[2]])], { animations }), floor(16));
    expect([0, 50, 100].map((time) => drawnAt(8, 8, time))).toEqual([257, 0, 65]);
  });

  test.each([
    ['a heap of placed tiles', [{ data: packPlaced(Array(30_000).fill(square(1, 0, 0))) }], [SHEET]],
    ['a vast tile in every cell', [filled(256, 1)], [{ ...SHEET, tileSize: [8000, 8000], columns: 1 }]],
  ])('%s gives up without painting', (_, layers, sheets) => {
    const { chunks, drawnAt } = camera(artOf(layers, { sheets }), floor(256));
    expect(drawnAt(8, 8)).toBe(0);
    expect(chunks.hasFailed).toBe(true);
  });
});

test('light reaches two tiles into the walls around what the squad sees', () => {
  const { frame } = scene('@.####..#');
  const runs = [];
  new WallLight().forEachRun(frame, EVERYTHING, 0, ({ left, right }, light) => runs.push([left, right, light]));
  expect(runs).toEqual([
    [1.5, 2.5, 1],
    [2.5, 3.5, 0.5],
  ]);
});
