import { expect, test } from 'vitest';
import { dummy, room, TOUGH } from '../systems/scene.ts';
import { me, play } from './play.ts';

const SEEDS = [1, 2, 3, 4];
const GUARD_ROOM = `
  ######################
  #........#...........#
  #........#..r...r....#
  #........%....r...r..#
  #........%..r...r....#
  #........%....r...r..#
  #........#...........#
  #.@......+...........#
  ######################`;
const GUARDS = { '@': me({ grenades: { gas: 2 } }), r: 'rifleman' };

test.each(SEEDS)('it cooks gas, throws it at a crowd, and lets the crowd do the work (seed %i)', (seed) => {
  const { all, frame, outcome } = play(GUARD_ROOM, GUARDS, { seed });
  const [thrown] = all('throw', { grenade: 'gas' });
  const [cloud] = all('cloud');
  expect(cloud.tick - thrown.tick).toBeLessThan(150);
  expect(all('shot', { unit: 'me' }).filter(({ tick }) => tick < cloud.tick + 60)).toEqual([]);
  expect(frame.tally.byInfighting).toBeGreaterThanOrEqual(5);
  expect(outcome).toBe('won');
});

test('told to do without gas, it neither throws any nor shoots a tank', () => {
  const grid = room(24, 12, { '@': [2, 6], d: [12, 2, 1, 4], t: [11, 8] });
  const legend = { '@': me({ grenades: { gas: 2 } }), d: dummy({ hp: 40 }), t: 'gas-tank' };
  expect(play(grid, legend, {}).all('cloud')).not.toEqual([]);
  const sober = play(grid, legend, { tools: { gas: false } });
  expect([sober.outcome, sober.all('cloud')]).toEqual(['won', []]);
});

test.each(['frag', 'flashbang', 'f1'])('it throws a %s at a crowd, and stays clear of it', (grenade) => {
  const grid = room(40, 13, { '@': [2, 6], d: [18, 5, 2, 2] });
  const { all } = play(grid, { '@': me({ grenades: { [grenade]: 1 } }), d: dummy({ hp: 400 }) }, { seconds: 15 });
  expect(all('explosion', { grenade })).toHaveLength(1);
  expect([...all('hit', { unit: 'me', source: 'blast' }), ...all('status', { unit: 'me' })]).toEqual([]);
});

test('it does not shoot past a barrel at its feet', () => {
  const { outcome, all } = play(room(18, 9, { '@': [2, 4], b: [4, 4], d: [12, 4] }), {
    b: 'barrel',
    d: dummy({ hp: 80 }),
  });
  expect([outcome, all('hit', { unit: 'me' })]).toEqual(['won', []]);
});

test('it reloads once the fight is over', () => {
  const { frame, all } = play(
    room(14, 7, { '@': [2, 3], d: [8, 3] }),
    { d: dummy({ hp: 200 }) },
    { objectives: [], seconds: 15 },
  );
  expect(all('down')).toHaveLength(1);
  const [{ spec, loaded }] = frame.detail('me').weapons;
  expect(all('act', { act: 'reloaded' })).not.toEqual([]);
  expect(loaded).toBeGreaterThan(spec.magazine / 2);
});

/** The bot against one enemy that neither side can down, and that its bullets do not slow. */
const spar = (enemy, seed) =>
  play(
    room(26, 20, { '@': [6, 10], e: [16, 10] }),
    {
      '@': me({ ...TOUGH, weapon: 'peashooter' }),
      e: { facing: 180, ...TOUGH, ...enemy },
    },
    { seed, seconds: 24, content: { weapons: { peashooter: { extends: 'pistol', damage: 0 } } } },
  );
const total = (runs, type, fields) => runs.reduce((sum, { all }) => sum + all(type, fields).length, 0);

test('it steps out of most lasers', () => {
  const runs = SEEDS.map((seed) => spar({ kind: 'sniper', id: 'sniper', ai: 'hold' }, seed));
  expect(total(runs, 'shot', { unit: 'sniper' })).toBeGreaterThan(10);
  expect(total(runs, 'hit', { unit: 'me' })).toBeLessThan(total(runs, 'shot', { unit: 'sniper' }) / 3);
});

test('it runs from grenades', () => {
  const runs = SEEDS.map((seed) => spar({ kind: 'grenadier', weapon: 'peashooter' }, seed));
  expect(total(runs, 'explosion')).toBeGreaterThan(7);
  expect(total(runs, 'hit', { unit: 'me', source: 'blast' })).toBe(0);
});

test("it gets out of most of a monster's marks", () => {
  const runs = SEEDS.map((seed) =>
    spar({ kind: 'antelope', deck: [{ type: 'attack', reach: 16, splash: 1.5 }] }, seed),
  );
  expect(total(runs, 'card')).toBeGreaterThan(30);
  expect(total(runs, 'maul')).toBeLessThan(total(runs, 'card') / 5);
});

test('it outlasts the first waves of a riot, with gas', () => {
  const waves = {
    from: [
      [1, 1],
      [34, 22],
    ],
    kinds: [{ kind: 'raider' }, { kind: 'crawler' }, { kind: 'rifleman' }],
    everySeconds: 12,
    size: 5,
    maxAlive: 60,
    supplies: [
      { kind: 'gas', at: [18, 12] },
      { kind: 'medkit', at: [17, 12] },
    ],
  };
  const grid = room(36, 24, { '@': [18, 10], '#': [12, 8, 2, 8], x: [23, 8, 2, 8] });
  const runs = SEEDS.map((seed) =>
    play(grid, { '@': me({ grenades: { gas: 2 } }) }, { seed, waves, objectives: [], seconds: 40 }),
  );
  for (const { frame } of runs) expect(frame.tally.enemiesDown).toBeGreaterThanOrEqual(10);
  expect(total(runs, 'throw', { grenade: 'gas' })).toBeGreaterThan(0);
});
