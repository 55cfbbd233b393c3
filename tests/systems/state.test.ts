import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STOPS } from '../../src/content/tiles.ts';
import { attach, detach, query } from '../../src/sim/core/entities.ts';
import { LIST } from '../../src/sim/core/store.ts';
import { Game } from '../../src/sim/game.ts';
import { randomLogic } from './randomLogic.ts';
import { atOnce, room, Scene, scene, TOUGH } from './scene.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 6);
const LAST_TICK = 480;
const THROW_EVERY = 90;
const GRENADES = ['gas', 'frag', 'flashbang', 'f1', 'smoke', 'fire'];

function battle(seed) {
  const units = { '@': [2, 7], s: [2, 8], a: [14, 4], b: [16, 9], c: [20, 7], n: [26, 2], m: [24, 10], k: [19, 12] };
  const things = { 1: [18, 6], p: [3, 7], e: [1, 1], x: [10, 5, 1, 3], '%': [10, 9, 1, 2], '+': [12, 2] };
  const cast = {
    '@': { ...TOUGH, grenades: Object.fromEntries(GRENADES.map((kind) => [kind, 5])) },
    ...{ s: 'gunner', a: 'rifleman', b: 'raider', c: 'grenadier', n: 'sniper', m: 'broodmother', k: 'knight' },
    ...{ 1: 'barrel', p: 'medkit', e: 'exit' },
  };
  const waves = { from: [[28, 13]], kinds: [{ kind: 'crawler' }], size: 3, everySeconds: 4, maxAlive: 12 };
  const late = atOnce({ kind: 'shotgunner', at: [22, 3], patrol: [[22, 12]] });
  return scene(room(30, 15, { ...units, ...things }), cast, { seed, waves, ...late }).game;
}

/** Throws a grenade of each kind in turn, and fires between throws. Returns what happened. */
function playTo(game, lastTick, hashEvery = 20) {
  const story = [];
  while (game.frame.tick < lastTick) {
    const { tick } = game.frame;
    const phase = tick % THROW_EVERY;
    const grenade = GRENADES[Math.floor(tick / THROW_EVERY) % GRENADES.length];
    game.control({
      aim: [16, 11],
      grenade,
      throw: phase === 0,
      fire: phase > 40,
      use: phase === 2,
      move: [0, phase < 45 ? 1 : -1],
    });
    story.push(...game.step());
    if (game.frame.tick % hashEvery === 0) story.push(game.hash());
  }
  return story;
}

const scripted = (seed) => new Scene(randomLogic(seed), seed).game;

const COPIES = {
  bytes: (game) => Game.fromBytes(game.world.level, game.toBytes()),
  fork: (game) => game.fork(),
};

test.each([
  ['a battle', battle],
  ['a level of random logic', scripted],
])('%s restored from bytes, or forked, gives the same events and hashes to the end', (_, start) => {
  let inFlight = 0;
  const check = (seed, tick) => {
    const game = start(seed);
    playTo(game, tick);
    inFlight += game.state().grenades.length;
    const copies = Object.values(COPIES).map((copy) => copy(game));
    const story = playTo(game, LAST_TICK);
    for (const copy of copies) expect(playTo(copy, LAST_TICK)).toEqual(story);
  };
  const options = { seed: 20261226, numRuns: RUNS, endOnFailure: true };
  fc.assert(fc.property(fc.integer(), fc.noBias(fc.integer({ min: 0, max: LAST_TICK - 60 })), check), options);
  expect(inFlight).toBeGreaterThanOrEqual(RUNS / 2);
});

test.each(Object.keys(COPIES))('what happens in a copy made by %s leaves the first game as it was', (name) => {
  const game = battle(1);
  playTo(game, 100);
  const before = game.hash();
  const copy = COPIES[name](game);
  copy.intervene({ explode: { grenade: 'frag', at: [9, 6] }, loadDice: [1] });
  playTo(copy, 200);
  expect(game.hash()).toBe(before);

  const untouched = battle(1);
  playTo(untouched, 100);
  expect(playTo(game, 200)).toEqual(playTo(untouched, 200));
});

test('the hash sees any component being attached or detached, and any value of one change', () => {
  const game = scene('@').game;
  const { world } = game;
  const [eid] = query(world, [world.Survivor]);
  const changes = (act) => {
    const before = game.hash();
    act();
    return game.hash() !== before;
  };
  for (const [name, component] of Object.entries(world.parts.components)) {
    // Twice, so that its values are all 0 and only having it can tell.
    for (const act of [detach, attach]) act(world, eid, component);
    expect(
      changes(() => detach(world, eid, component)),
      name,
    ).toBe(true);
    attach(world, eid, component);
    const { columns, fields } = world.store.tableOf(component);
    for (const { name: field, type, width } of fields) {
      const write = () => Object.assign(columns[field], { [(eid + 1) * width - 1]: type === LIST ? [1] : 1 });
      expect(changes(write), `${name}.${field}`).toBe(true);
    }
  }
});

test('after a battle, each field of the world is still a component, a definition, state or a cache', () => {
  const game = battle(1);
  playTo(game, 200);
  const { parts, ...fields } = game.world;
  expect(Object.keys(fields).sort()).toEqual(Object.values(parts).flatMap(Object.keys).sort());
});

function faultsOfRange(game) {
  const faults = new Set();
  const watch = (name, column) => {
    const check = (key) => {
      if (/^-?\d|^NaN|^undefined/.test(String(key)) && !(key in column))
        faults.add(`${game.world.work.system}: ${name}`);
    };
    return new Proxy(column, {
      get(_, key) {
        check(key);
        return typeof column[key] === 'function' ? column[key].bind(column) : column[key];
      },
      set(_, key, value) {
        check(key);
        return Reflect.set(column, key, value);
      },
    });
  };
  for (const [name, component] of Object.entries(game.world.parts.components))
    for (const { name: field } of game.world.store.tableOf(component).fields) {
      let column = watch(`${name}.${field}`, component[field]);
      const set = (grown) => {
        column = watch(`${name}.${field}`, grown);
      };
      Object.defineProperty(component, field, { get: () => column, set });
    }
  playTo(game, LAST_TICK, Infinity);
  return [...faults];
}

test('no system reads or writes past the end of a component’s arrays', () => {
  expect(faultsOfRange(battle(1))).toEqual([]);
  for (let seed = 1; seed <= RUNS / 2; seed++) expect(faultsOfRange(scripted(seed)), `seed ${seed}`).toEqual([]);
});

test('whatever a level’s logic does, its frame can be read, and nobody ends up in a wall or nowhere', () => {
  const everywhere = { left: -9, top: -9, right: 99, bottom: 99 };
  for (let seed = 1; seed <= RUNS * 2; seed++) {
    const game = scripted(seed);
    const { frame } = game;
    for (let tick = 30; tick <= LAST_TICK; tick += 30) {
      playTo(game, tick, Infinity);
      const units = frame.unitsIn(everywhere).map(({ id }) => frame.detail(id));
      const views = [
        units,
        frame.thingsIn(everywhere),
        frame.clouds(),
        frame.cards(),
        frame.objectives(),
        game.state(),
      ];
      JSON.stringify(views, (key, value) => (Number.isNaN(value) ? expect.unreachable(`seed ${seed}: ${key}`) : value));
      // A monster with no room of its own starts among the crates that it will smash.
      const isBuried = ({ x, y, down, activity, monster }) =>
        !down &&
        activity !== 'leaping' &&
        frame.tiles.stopsAt(Math.round(x), Math.round(y)) & (monster ? STOPS.charge : STOPS.walking);
      expect(
        units.filter(isBuried).map(({ id }) => id),
        `seed ${seed}, tick ${tick}`,
      ).toEqual([]);
    }
  }
});
