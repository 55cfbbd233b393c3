import { expect, test } from 'vitest';
import { generateLevel } from '../../src/generate/generate.ts';
import { levelOf, settingOf } from '../../src/replay/track/scenery.ts';
import { Game } from '../../src/sim/game.ts';
import { isOn, lampsOf, originsOf, surroundingsOf } from '../../src/view/light/lamps.ts';
import { litRim } from '../../src/view/light/litRim.ts';
import { load, read } from '../formats/support.ts';
import { at, dummy, hero, room, splitGrid } from '../ui/room.ts';
import { watch } from './watch.ts';

const NIGHT = { time: 'night', lamps: [{ at: [3, 3], color: '#ff8040' }], weather: 'rain', ambience: 'cave' };

function start(entities, rest) {
  const game = new Game(load(room(entities, rest)), 1);
  return { game, frame: game.frame, tiles: game.frame.tiles };
}

test('the time, lamps, weather and ambience leave the hash alone', () => {
  const hashOf = (rest) => {
    const { game } = start([hero([3, 3]), dummy('a', [15, 5], { ai: undefined, facing: 180 })], rest);
    game.control({ fire: true, aim: [15, 5] });
    for (let tick = 0; tick < 300; tick++) game.step();
    return game.hash();
  };
  expect(hashOf(NIGHT)).toBe(hashOf({}));
  expect(hashOf({ grid: splitGrid })).not.toBe(hashOf({}));
});

test('a replay keeps them', () => {
  const level = load(room([hero([3, 3])], NIGHT));
  expect(levelOf(JSON.parse(JSON.stringify(settingOf({ level, seed: 1 }))))).toMatchObject(NIGHT);
});

test('a color is read as people type it, and a faulty lamp is only a warning', () => {
  const colors = [' FDA', '#FFD9A0', 'warm'].map((color) => ({ at: [3, 3], color }));
  const { level, said } = read(room([hero([3, 3])], { time: 'noon', lamps: [...colors, { at: [90, 3] }] }));
  expect(level.lamps.map(({ color }) => color)).toEqual(['#ffddaa', '#ffd9a0', undefined, undefined]);
  expect(said).toMatch(/"time" cannot be "noon"/);
  expect(said).toMatch(/"color" must be a color such as "#ffd9a0", not "warm"/);
  expect(said).toMatch(/the lamp at \[90, 3\] is off the grid/);
});

test('generated levels have every time of day, and lamps unless it is day', () => {
  const levels = Array.from({ length: 40 }, (_, seed) => generateLevel(seed));
  expect(new Set(levels.map(({ time }) => time)).size).toBe(5);
  for (const { time, lamps = [] } of levels) expect(lamps.length > 0).toBe(time !== 'day');
});

test('light falls on a shut door but not past it, and a lamp notices only the doors that it reaches', () => {
  const { game, tiles } = start([hero([3, 3])], { grid: splitGrid, triggers: [at(0.05, { open: [12, 5] })] });
  const eastmost = () => Math.max(...litRim(tiles, 9, 5, 7).filter((_, index) => index % 2 === 0));
  const sums = () => [9, 3].map((x) => surroundingsOf(tiles, { x, y: 5, radius: 7 }));
  const [near, far] = sums();
  expect(eastmost()).toBeGreaterThan(11.5);
  expect(eastmost()).toBeLessThan(12);
  for (let tick = 0; tick < 10; tick++) game.step();
  expect(eastmost()).toBeGreaterThan(15);
  expect(sums()).toEqual([expect.toSatisfy((sum) => sum !== near), far]);
});

test('a lamp on a wall shines from its nearer faces', () => {
  const { tiles } = start([hero([3, 3])], { grid: splitGrid });
  const columns = (x) => originsOf(tiles, { x, y: 8 }).map(([column]) => Math.round(column));
  expect([columns(12), columns(12.4), columns(5)]).toEqual([[13, 11], [13], [5]]);
});

test('furniture gives light, and none from a crate that is gone', () => {
  const { frame, tiles } = start([hero([3, 3])], { furniture: [{ kind: 'lantern', at: [6, 7] }] });
  const [lantern] = lampsOf(frame.level);
  expect(lantern).toMatchObject({ x: 6, y: 7 });
  expect([isOn(tiles, lantern), isOn(tiles, { ...lantern, on: 'crate' })]).toEqual([true, false]);
});

test('snow falls in a yard and not in a room, but drips do', () => {
  const flakes = (weather, grid) =>
    watch(start([hero([3, 3])], { weather, grid }))
      .after(100)
      .all(weather === 'snow' ? 'weather/flake' : 'marks/ring')
      .filter(({ x, y }) => x > 5 && x < 21 && y > 2 && y < 10).length;
  expect(flakes('snow', room([]).grid)).toBeGreaterThan(10);
  expect(flakes('snow', splitGrid)).toBeLessThan(3);
  const doorless = splitGrid.map((row) => row.replace('+', '.'));
  expect(flakes('snow', doorless)).toBeLessThan(3);
  expect(flakes('drips', splitGrid)).toBeGreaterThan(0);
  expect(flakes('none', splitGrid)).toBe(0);
});

test('crows sit until a shot, fly, and are gone', () => {
  const scene = start([hero([20, 10])], { grid: Array(30).fill('.'.repeat(30)) });
  const view = watch(scene);
  const sitting = view.after(30);
  expect(sitting.all('weather/crow').length).toBeGreaterThan(3);
  expect(sitting.names).not.toContain('weather/wings');
  scene.game.control({ fire: true, aim: [25, 10] });
  view.until((events) => events.some(({ type }) => type === 'shot'));
  expect(view.after(30).names).toContain('weather/wings');
  expect(view.after(200).all('weather/crow').length).toBeLessThan(sitting.all('weather/crow').length);
});
