import { expect, test } from 'vitest';
import { fillWithEnemies } from '../../src/generate/garrison.ts';
import { REGULARS } from '../../src/generate/tables.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { room } from '../systems/scene.ts';

const levelOf = (grid, legend = {}) => readLevel(JSON.stringify({ grid, legend: { '@': 'player', ...legend } })).level;
const enemiesOf = ({ entities }) => entities.filter(({ kind }) => REGULARS.kinds.includes(kind));
// The squad's room, a room beyond a door, and one that is walled off.
const THREE_ROOMS = room(44, 16, { '@': [2, 2], '#': [14, 1, 1, 14], '+': [14, 12], ' ': [34, 1, 1, 14] });

test.each([1, 2, 3, 4, 5])('enemies stand where the squad can reach but not see them (seed %i)', (seed) => {
  const level = fillWithEnemies(levelOf(THREE_ROOMS), seed);
  expect(readLevel(writeLevel(level))).toMatchObject({ problems: [], level });
  expect(level.objectives).toEqual([{ type: 'eliminate' }]);
  expect(enemiesOf(level).length).toBeGreaterThan(5);
  expect(enemiesOf(level).filter(({ at: [x] }) => x <= 14 || x >= 34)).toEqual([]);
});

test('a seed decides it, and the level that was given is left alone', () => {
  const level = levelOf(THREE_ROOMS);
  expect(fillWithEnemies(level, 1)).toEqual(fillWithEnemies(level, 1));
  expect(fillWithEnemies(level, 2)).not.toEqual(fillWithEnemies(level, 1));
  expect(level).toEqual(levelOf(THREE_ROOMS));
});

test('new ids avoid those in use', () => {
  const level = fillWithEnemies(levelOf(THREE_ROOMS, { '@': { kind: 'player', id: 'rifleman-1' } }), 1);
  expect(readLevel(writeLevel(level)).problems).toEqual([]);
});

test('a small map is manned at its far end, and one with no floor to spare is not', () => {
  expect(
    enemiesOf(fillWithEnemies(levelOf(['@........']), 1))
      .map(({ at: [x] }) => x)
      .sort(),
  ).toEqual([7, 8]);
  expect(fillWithEnemies(levelOf(['@']), 1)).toEqual(levelOf(['@']));
});

test('a huge map gets a garrison that can be found', () => {
  const enemies = enemiesOf(fillWithEnemies(levelOf(room(400, 400, { '@': [200, 200] })), 1));
  expect(enemies).toHaveLength(40);
  expect(enemies.filter(({ at: [x, y] }) => Math.hypot(x - 200, y - 200) > 60)).toEqual([]);
});
