import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMON } from '../../src/content/furniture/common.ts';
import { FURNITURE } from '../../src/content/furniture/index.ts';
import { LABS } from '../../src/content/furniture/labs.ts';
import { TOWNS } from '../../src/content/furniture/towns.ts';
import { WILDS } from '../../src/content/furniture/wilds.ts';
import { THEMES } from '../../src/content/vocabulary.ts';
import { generateLevel } from '../../src/generate/generate.ts';
import { someCell, suits } from '../../src/level/furniture.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { levelOf, settingOf } from '../../src/replay/track/scenery.ts';
import { Game } from '../../src/sim/game.ts';
import { furnishingOf } from '../../src/view/furniture/furnishing.ts';
import { namedItems } from '../../src/view/furniture/items.ts';
import { Rooms, tileIn } from '../../src/view/terrain/rooms.ts';
import { THEME_ART } from '../../src/view/terrain/themes.ts';

const PICTURES = new URL('../../assets/furniture/', import.meta.url);
const GRID = ['#########', '#P==..x.#', '#...#..r#', '#.......#', '#########'];
const read = (furniture) =>
  readLevel(JSON.stringify({ grid: GRID, legend: { P: 'player', r: 'rifleman' }, furniture }));
const PIECES = [
  { kind: 'planks', at: [1, 1], size: [7, 3] },
  { kind: 'bunk', at: [2, 1], turn: 180 },
  { kind: 'locker', at: [6, 1] },
  { kind: 'small-tree', at: [4, 2] },
];
const wholeOf = ({ grid }) => ({ left: 0, top: 0, right: grid[0].length - 1, bottom: grid.length - 1 });
const furnishing = (level) => furnishingOf(level, new Rooms(level.grid), 7);
const shown = (items) => [...new Set(items.map(({ kind, x, y, turns }) => `${kind} ${x} ${y} ${turns}`))].sort();

test('there are at least 80 pieces, each with its own name and a picture of its size', () => {
  expect(FURNITURE.size).toBeGreaterThanOrEqual(80);
  const names = [COMMON, TOWNS, WILDS, LABS].flatMap(Object.keys);
  expect(names.map((name) => `${name}.svg`).sort()).toEqual(readdirSync(PICTURES).sort());
  for (const [name, { size }] of FURNITURE) {
    const svg = readFileSync(new URL(`${name}.svg`, PICTURES), 'utf8');
    expect(svg.match(/<svg[^>]* viewBox="([^"]*)"/)?.[1], name).toBe(`0 0 ${size[0] * 100} ${size[1] * 100}`);
  }
  for (const { wall } of Object.values(THEME_ART))
    expect(FURNITURE.get(wall.coreGround)).toMatchObject({ on: 'wall', ground: true });
});

test('furniture leaves the hash alone', () => {
  const [bare, dressed] = [undefined, PIECES].map((furniture) => {
    const { level, problems } = read(furniture);
    expect([problems, level.furniture]).toEqual([[], furniture]);
    const game = new Game(level, 3);
    game.control({ fire: true, aim: [6, 1] });
    for (let tick = 0; tick < 240; tick++) game.step();
    return game.hash();
  });
  expect(dressed).toBe(bare);
});

test('a replay keeps it', () => {
  const setting = JSON.parse(JSON.stringify(settingOf({ level: read(PIECES).level, seed: 1 })));
  expect(levelOf(setting).furniture).toEqual(PIECES);
});

test.each([
  [{ kind: 'bunc', at: [2, 1] }, /unknown furniture "bunc"; did you mean "bunk"/, 0],
  [{ kind: 'bunk', at: [3, 1] }, /each must be cover \("="\), but \[4, 1\] is floor/, 0],
  [{ kind: 'bunk', at: [2, 1], turn: 90 }, /1 × 2 tiles .* \[2, 2\] is floor/, 0],
  [{ kind: 'bunk', at: [8, 1] }, /reaches off the grid, which is 9 × 5/, 0],
  [{ kind: 'bunk', at: [2, 1], turn: 10 }, /"turn" must be 0, 90, 180 or 270/, 1],
  [{ kind: 'bunk', at: [2, 1], size: [5, 5] }, /"size" is ignored/, 1],
  [{ kind: 'tin-roof', at: [1, 3], size: [3, 1] }, /lies only on wall/, 1],
  [{ kind: 'bunk' }, /needs "at"/, 0],
])('%j gets one warning, and the level loads', (piece, message, kept) => {
  const { level, problems } = read([piece]);
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
  expect(namedItems(level)).toHaveLength(kept);
});

test('a piece on walls stands on the floor only in the open, and never if it is mounted', () => {
  const pieces = [
    { kind: 'small-tree', at: [4, 2] },
    { kind: 'small-tree', at: [4, 0] },
    { kind: 'wall-lamp', at: [4, 2] },
  ];
  expect(namedItems(read(pieces).level).map(({ standsFree }) => Boolean(standsFree))).toEqual([true, false, false]);
});

test('only a level with neither furniture nor art of its own is furnished by room', () => {
  const level = generateLevel(1);
  const count = (fields) => furnishing({ ...level, ...fields })(wholeOf(level)).length;
  expect(count({})).toBeGreaterThan(20);
  expect([count({ furniture: [] }), count({ scenery: {} })]).toEqual([0, 0]);
});

test('a room is furnished by what stands in it', () => {
  const roomsIn = (rows, theme) => {
    const level = { theme, grid: ['#########', ...rows.map((row) => `#${row}#`), '#########'] };
    const solid = furnishing(level)(wholeOf(level)).filter(({ piece }) => piece.on !== 'floor');
    expect(solid.length).toBeGreaterThanOrEqual(3);
    return solid.map(({ piece }) => piece.rooms).reduce((all, rooms) => all.filter((room) => rooms.includes(room)));
  };
  expect(roomsIn(['=..=..=', '=..=..=', '.......'], 'lab')).toContain('ward');
  expect(roomsIn(['xx.xx.x', '.......', 'x..xx..'], 'desert')).toContain('store');
});

test.each(THEMES)('by room, %s pieces suit their tiles, never overlap, and are the same in any order', (theme) => {
  for (const seed of [1, 2, 3]) {
    const level = { ...generateLevel(seed), theme };
    const whole = wholeOf(level);
    const items = furnishing(level)(whole);
    const taken = new Set();
    for (const item of items) {
      expect(item.piece.themes ?? THEMES).toContain(theme);
      const isAmiss = (x, y) =>
        !suits(item.piece, tileIn(level.grid, x, y)) || taken.size === taken.add(`${x} ${y}`).size;
      expect(someCell(item, isAmiss), item.kind).toBe(false);
    }
    const within = furnishing(level);
    const parts = [];
    for (let top = whole.bottom - 4; top > -5; top -= 5)
      for (let left = whole.right - 6; left > -7; left -= 7)
        parts.push(...within({ left, top, right: left + 6, bottom: top + 4 }));
    expect(shown(parts)).toEqual(shown(items));
  }
});

test('furnishing part of a huge map reads only the rows near it', () => {
  const rows = Array.from({ length: 1024 }, (_, y) => (y % 3 ? '.' : '.xx..==.').repeat(y % 3 ? 1024 : 128));
  const touched = new Set<number>();
  const grid = new Proxy(rows, { get: (all, key) => touched.add(Number(key)) && all[key] });
  expect(furnishing({ grid })({ left: 500, top: 500, right: 531, bottom: 517 }).length).toBeGreaterThan(0);
  expect([...touched].filter((row) => row > 0 && Math.abs(row - 508) > 40)).toEqual([]);
});
