import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { THEMES } from '../../src/content/vocabulary.ts';
import { generateLevel, SIDE_LIMITS } from '../../src/generate/generate.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { isPassable, TileGrid } from '../../src/level/tileGrid.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { Game } from '../../src/sim/game.ts';

const { least, most } = SIDE_LIMITS;
const { units } = compileCatalog();
const LEVELS = Array.from({ length: 60 }, (_, seed) => generateLevel(seed));

function expectSound(level) {
  expect(readLevel(writeLevel(level))).toMatchObject({ problems: [], level });
  const map = TileGrid.of(level.grid);
  const reached = map.reachableFrom([level.entities[0].at]);
  expect(map.kinds.filter((tile, cell) => isPassable(tile) && !reached[cell])).toHaveLength(0);
  expect(new Set(level.entities.map(({ at }) => at.join())).size).toBe(level.entities.length);
  expect(level.entities.some(({ kind }) => units.byKind.get(kind)?.side === 'enemy')).toBe(true);
}

test('a seed always gives the same level, and no two give the same', () => {
  expect(generateLevel(7)).toEqual(LEVELS[7]);
  expect(new Set(LEVELS.map(({ grid }) => grid.join())).size).toBe(LEVELS.length);
});

test('every level checks clean, and all of its ground can be reached', () => {
  for (const level of LEVELS) expectSound(level);
});

test('so does a level of any allowed size', () => {
  const side = fc.oneof(fc.integer({ min: least, max: least + 12 }), fc.integer({ min: least, max: most }));
  const property = fc.property(fc.nat(), side, side, (seed, width, height) => {
    const level = generateLevel(seed, { width, height });
    expect([level.grid[0].length, level.grid.length]).toEqual([width, height]);
    expectSound(level);
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 60,
    examples: [
      [1, least, least],
      [1, most, most],
      [1, least, most],
    ],
  });
});

test.each([least - 1, most + 1, 30.5, Number.NaN])('a side of %d is refused', (width) => {
  expect(() => generateLevel(1, { width, height: 30 })).toThrow(`from ${least} to ${most}`);
});

test('nobody sees the squad as a level starts', () => {
  for (const level of LEVELS) {
    const { frame } = new Game(level, 1);
    const inView = level.entities.map(({ id }) => frame.unit(id)).filter((unit) => unit?.side === 'enemy' && unit.seen);
    expect(inView).toEqual([]);
  }
});

test('between them, levels use every theme, tile, objective and kind of fighter', () => {
  const used = (partsOf) => [...new Set(LEVELS.flatMap(partsOf))].sort();
  expect(used(({ theme }) => theme)).toEqual([...THEMES].sort());
  expect(used(({ grid }) => [...grid.join('')]).join('')).toBe('#%+.=x~');
  expect(used(({ objectives }) => objectives.map(({ type }) => type))).toEqual([
    'collect',
    'eliminate',
    'exit',
    'survive',
  ]);
  expect(used(({ entities }) => entities.map(({ kind }) => kind))).toEqual(
    expect.arrayContaining([
      ...units.list.flatMap(({ kind, side }) => (side === 'neutral' ? [] : kind)),
      'barrel',
      'gas-tank',
      'gas',
      'medkit',
    ]),
  );
});
