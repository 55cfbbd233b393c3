import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STOPS } from '../../src/content/tiles.ts';
import { Dice } from '../../src/sim/core/dice.ts';
import { distance, Scene, TOUGH } from './scene.ts';

const SIZE = 20;
const EVERYWHERE = { left: -99, top: -99, right: 99, bottom: 99 };
const KINDS = ['rifleman', 'raider', 'shotgunner', 'sniper', 'grenadier', 'knight', 'crawler', 'gunner', 'barrel'];
const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
const forSeeds = (check) =>
  fc.assert(fc.property(fc.integer(), check), { seed: 20261225, numRuns: RUNS, endOnFailure: true });

/** Noise, so full of diagonal gaps, dead ends and sealed pockets. */
function randomRoom(dice, tiles) {
  const clutter = dice.between(0.1, 0.4);
  const grid = Array.from({ length: SIZE }, () =>
    Array.from({ length: SIZE }, () => (dice.chance(clutter) ? dice.pick([...tiles]) : '.')).join(''),
  );
  const floor = grid.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
  return { grid, spot: () => dice.pick(floor) };
}

/** Which area each tile belongs to, by steps to the four sides: an account that owes nothing to the game's own. */
function areasOf(grid, barriers) {
  const areas = new Map();
  const fill = (x, y, area) => {
    if (!grid[y]?.[x] || barriers.includes(grid[y][x]) || areas.has(`${x},${y}`)) return;
    areas.set(`${x},${y}`, area);
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      fill(x + dx, y + dy, area);
  };
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) fill(x, y, y * SIZE + x);
  return (x, y) => areas.get(`${Math.round(x) + 0},${Math.round(y) + 0}`);
}

test('no unit, grenade or bullet ever ends inside or beyond a wall', () => {
  forSeeds((seed) => {
    const dice = new Dice(seed);
    const { grid, spot } = randomRoom(dice, '######x+%=~');
    const areaAt = areasOf(grid, '#');
    const grenades = { gas: 99, flashbang: 99, frag: 99, f1: 99 };
    const hero = {
      kind: 'player',
      at: spot(),
      ...TOUGH,
      move: dice.pick([5, 30, 100]),
      grenades,
      weapon: dice.pick(['machine-gun', 'sniper-rifle', 'shotgun']),
    };
    const others = Array.from({ length: 12 }, () => dice.pick(KINDS)).map((kind) => ({
      kind,
      at: spot(),
      ...(kind === 'barrel' ? {} : { hp: 900 }),
    }));
    const game = new Scene({ grid, entities: [hero, ...others], objectives: [] }, seed);
    const homes = new Map();
    const faults = [];
    game.seconds(8, ({ frame }) => {
      if (frame.tick % 10 === 0)
        game.control({
          move: [dice.between(-1, 1), dice.between(-1, 1)].map(Math.round),
          aim: spot(),
          grenade: dice.pick(Object.keys(grenades)),
          ...Object.fromEntries(['fire', 'throw', 'dodge', 'sprint'].map((button) => [button, dice.chance(0.5)])),
        });
      const bodies = [...frame.unitsIn(EVERYWHERE), ...frame.thingsIn(EVERYWHERE)];
      for (const { key, x, y, previousX, previousY, radius = 0 } of [
        ...bodies,
        ...frame.grenades(),
        ...frame.projectilesIn(EVERYWHERE),
      ]) {
        if (!homes.has(key)) homes.set(key, areaAt(previousX, previousY));
        const edge = radius * 0.99;
        const overlaps = [
          [edge, 0],
          [-edge, 0],
          [0, edge],
          [0, -edge],
        ].some(([dx, dy]) => radius && frame.tiles.stopsAt(Math.round(x + dx), Math.round(y + dy)) & STOPS.walking);
        if (overlaps || areaAt(x, y) === undefined || areaAt(x, y) !== homes.get(key))
          faults.push({ tick: frame.tick, key, x, y });
      }
    });
    expect(faults.slice(0, 1)).toEqual([]);
    expect(homes.size).toBeGreaterThan(13);
  });
});

test('an enemy with a path to its goal gets there', () => {
  forSeeds((seed) => {
    const dice = new Dice(seed);
    const { grid, spot } = randomRoom(dice, '####x+%=~');
    const areaAt = areasOf(grid, '#x%=');
    const walkers = Array.from({ length: 14 }, (_, index) => ({
      kind: dice.pick(KINDS.slice(0, 7)),
      id: `w${index}`,
      at: spot(),
      patrol: [spot()],
    }));
    const entities = [{ kind: 'player', at: [0, SIZE + 1] }, ...walkers];
    const game = new Scene({ grid: [...grid, '#', '.'], entities, objectives: [] }, seed);
    let onTheirWay = walkers.filter(({ at, patrol }) => areaAt(...at) === areaAt(...patrol[0]));
    for (let tick = 0; tick < 90 * 60 && onTheirWay.length > 0; tick++) {
      game.ticks(1);
      const isTaken = (stop) => walkers.some(({ id }) => distance(game.at(id), stop) < 1);
      onTheirWay = onTheirWay.filter(({ id, patrol: [stop] }) => {
        const gap = distance(game.at(id), stop);
        return gap > 1.5 || (gap > 0.5 && !(gap >= 1 && isTaken(stop)));
      });
    }
    expect(onTheirWay.map(({ id, kind, patrol }) => ({ kind, at: game.at(id), patrol }))).toEqual([]);
  });
});

test('a grenadier never hurts itself', () => {
  let throws = 0;
  forSeeds((seed) => {
    const dice = new Dice(seed);
    const { grid, spot } = randomRoom(dice, '#+%===~~');
    const grenades = dice.pick([{}, { 'stick-grenade': 0, frag: 5 }, { 'stick-grenade': 0, f1: 5 }]);
    const hero = { kind: 'player', at: spot(), ...TOUGH, weapon: 'rifle' };
    const game = new Scene(
      { grid, entities: [hero, { kind: 'grenadier', id: 'a', at: spot(), grenades, ...TOUGH }], objectives: [] },
      seed,
    );
    game.seconds(
      20,
      ({ frame }) => frame.tick % 180 === 1 && game.control({ goTo: spot(), aim: [-9, -9], fire: true }),
    );
    throws += game.all('throw').length;
    expect(game.all('hit', { unit: 'a', by: 'a' })).toEqual([]);
  });
  expect(throws).toBeGreaterThan(RUNS / 3);
});
