import { describe, expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { distance, dummy, exactGun, room, scene, TOUGH } from './scene.ts';

const now = (...effects) => ({ triggers: [{ when: { seconds: 0 }, do: effects }] });
const VENOM = { statuses: { venom: { moveFactor: 0.5, eachTurn: [{ damage: 3 }] } } };

describe('a level’s own status', () => {
  test('costs HP each turn with no armor, and is credited to whoever gave it', () => {
    const content = {
      ...VENOM,
      ...exactGun({ damage: 0, automatic: false, onHit: [{ status: 'venom', seconds: 60 }] }),
    };
    const game = scene(
      '@...a',
      { '@': { weapon: 'test-gun' }, a: dummy({ hp: 9, armor: { torso: 50 } }) },
      { content },
    );
    game.control({ aim: [4, 0], fire: true }).untilEvent('down');
    expect(game.all('hurt').map(({ tick, hpLost }) => [tick, hpLost])).toEqual([
      [120, 3],
      [240, 3],
      [360, 3],
    ]);
    expect(game.first('hurt')).toMatchObject({ unit: 'a', by: '@', source: 'status', kind: 'venom' });
    expect(game.first('down').by).toBe('@');
  });

  test('slows a unit until it is cured', () => {
    const effects = [{ status: 'venom', seconds: 60, on: '@' }, { wait: 1 }, { cure: 'venom', on: '@' }];
    const game = scene('@...........', {}, { content: VENOM, ...now(...effects) }).control({ move: [1, 0] });
    expect(game.seconds(1).at('@')[0]).toBeCloseTo(2.5, 0);
    expect(game.seconds(1).at('@')[0]).toBeCloseTo(7.5, 0);
  });

  test('that maddens starts a brawl as the gas does, but never takes a survivor', () => {
    const content = { statuses: { rage: { maddened: true } } };
    const game = scene(
      'a..b.#.@',
      { a: 'raider', b: dummy() },
      { content, ...now(...['a', '@'].map((on) => ({ status: 'rage', seconds: 9, on }))) },
    );
    game.untilEvent('hit', { unit: 'b', by: 'a' });
    expect(game.unit('@').statuses).toEqual({});
  });

  test('that is helpless keeps a unit from shooting', () => {
    const content = { statuses: { asleep: { helpless: true } } };
    const game = scene(
      'a....@',
      { a: 'rifleman', '@': TOUGH },
      { content, ...now({ status: 'asleep', seconds: 3, on: 'a' }) },
    );
    expect(game.untilEvent('shot').first('shot').tick).toBeGreaterThanOrEqual(180);
  });
});

test('a cloud renews its statuses all the time, does the rest once a turn, and spares whom it says', () => {
  const inside = [{ status: 'venom', seconds: 0.1 }, { damage: 10 }];
  const content = {
    statuses: { venom: {} },
    clouds: { spores: { radius: 4, seconds: 5, inside, spares: ['neutral'], sparesMasks: true } },
  };
  const cast = { a: dummy(), m: dummy({ mask: true }), n: dummy({ faction: 'neutral' }), w: dummy() };
  const game = scene('amn@#w', cast, { content, ...now({ cloud: 'spores', at: [2, 0] }) }).seconds(6);
  expect(
    game
      .all('hurt')
      .map(({ unit }) => unit)
      .sort()
      .join(''),
  ).toBe('@@@aaa');
  expect(game.lasted('a', 'venom')).toBeCloseTo(305, -1);
  expect(game.all('cloud').map(({ kind, on }) => [kind, on])).toEqual([
    ['spores', true],
    ['spores', false],
  ]);
});

describe('a grenade', () => {
  const effectsOf = (grenade) => compileCatalog({ content: { grenades: { own: grenade } } }).grenades.byKind.get('own');

  test.each([
    [{ extends: 'frag', damage: 10 }, [{ blast: 10 }, { shards: 4 }]],
    [{ extends: 'flashbang', blindSeconds: 0 }, [{ status: 'stun', seconds: 6, hardenedShare: 0.25 }]],
    [{ extends: 'gas', radius: 9, cloudSeconds: 5 }, [{ cloud: 'gas', radius: 9, seconds: 5 }]],
    [{ extends: 'smoke', cloudSeconds: 5 }, [{ cloud: 'smoke', seconds: 5 }]],
    [{ cloudSeconds: 5 }, [{ cloud: 'gas', radius: 4, seconds: 5 }]],
    [{ extends: 'frag', effects: [{ heal: 5 }] }, [{ heal: 5 }]],
  ])('%j has the effects %j', (grenade, effects) => expect(effectsOf(grenade).effects).toEqual(effects));

  test('is as large as its cloud, and is judged by what that does', () => {
    expect(effectsOf({ effects: [{ cloud: 'fire' }] })).toMatchObject({ radius: 2.5, outlook: { harmsSquad: true } });
    expect(effectsOf({ effects: [{ explode: 'gas' }] }).outlook).toMatchObject({ maddens: true, harmsSquad: false });
  });

  test('reaches everyone in its radius whom no wall shields', () => {
    const content = { grenades: { own: { radius: 3, effects: [{ damage: 7 }, { wound: 'severe', zone: 'legs' }] } } };
    const game = scene('b#.a....c', { a: dummy(), b: dummy(), c: dummy() }, { content }).explode('own', [2, 0]);
    expect(game.all('hurt').map(({ unit }) => unit)).toEqual(['a']);
    expect(game.unit('a')).toMatchObject({ hp: TOUGH.hp - 7, wounds: [{ zone: 'legs', severity: 'severe' }] });
  });

  test('can wait, and can bring units in', () => {
    const content = { grenades: { egg: { effects: [{ wait: 1 }, { spawn: { kind: 'crawler' } }] } } };
    const game = scene('.....', {}, { content }).explode('egg', [2, 0]).untilEvent('spawn');
    expect(game.first('spawn').tick).toBe(60);
    expect(game.unit(game.first('spawn').unit)).toMatchObject({ kind: 'crawler', at: [2, 0] });
  });

  test('that sets itself off twice over keeps no trigger from firing', () => {
    const content = { grenades: { own: { effects: [{ explode: 'own' }, { explode: 'own' }] } } };
    const triggers = [{ when: { seconds: 0.5 }, do: [{ win: 'Still here' }] }];
    const game = scene('.....', {}, { content, triggers }).explode('own', [2, 0]).seconds(1);
    expect(game.state()).toMatchObject({ outcome: 'won', reason: 'Still here' });
    expect(game.all('explosion', { tick: 59 }).length).toBeLessThan(200);
  });
});

test('a bullet has its effects at a wall too', () => {
  const content = exactGun({ automatic: false, ricochets: 0, onHit: [{ explode: 'barrel-blast' }] });
  const game = scene('@........#\n........a#', { '@': { weapon: 'test-gun' }, a: dummy() }, { content });
  game.control({ aim: [9, 0], fire: true }).untilEvent('hit', { source: 'blast' });
  expect(game.first('hit')).toMatchObject({ unit: 'a', by: '@' });
});

test('a blow has its effects on whom it hits', () => {
  const content = { weapons: { club: { extends: 'blade', onHit: [{ status: 'stun', seconds: 1 }] } } };
  scene('a@', { a: { kind: 'raider', weapon: 'club' } }, { content }).untilEvent('status', {
    unit: '@',
    status: 'stun',
  });
});

test('the dart gun maddens one masked guard, and nobody beside him', () => {
  const masked = { kind: 'rifleman', mask: true, ...TOUGH };
  const game = scene('@......a\n.......b', { '@': { weapon: 'dart-gun' }, a: masked, b: masked });
  game.control({ aim: [7, 0], fire: true }).untilEvent('hit', { unit: 'b', by: 'a' });
  expect(game.all('status', { status: 'aggression' }).map(({ unit }) => unit)).toEqual(['a']);
});

test.each([
  [10, 1],
  [1, 0],
])('a card that rolls %i gives its status %i times, and leaves its cloud either way', (roll, times) => {
  const effects = [{ status: 'blind', seconds: 1 }, { cloud: 'smoke' }];
  const deck = [{ type: 'attack', splash: 1, reach: 20, effects }];
  const game = scene(room(14, 7, { '@': [10, 3], m: [3, 3] }), { m: { kind: 'antelope', deck } });
  game.loadDice(roll).untilEvent('cloud');
  expect(game.all('status', { status: 'blind' })).toHaveLength(times);
  expect(distance(game.first('cloud').at, game.at('@'))).toBeLessThan(0.1);
});

test('an item has its effects on whoever takes it', () => {
  const content = { items: { tonic: { effects: [{ heal: 500 }] } } };
  const game = scene('@.t', { t: 'tonic' }, { content, ...now({ damage: 60, on: '@' }) });
  expect(game.ticks(1).unit('@').hp).toBe(40);
  expect(
    game
      .control({ move: [1, 0] })
      .untilEvent('pickup', { id: 't' })
      .unit('@').hp,
  ).toBe(100);
});

test('in a trigger, `at` reaches one tile, and with `radius` an area', () => {
  const game = scene(
    'ab.c',
    { a: dummy(), b: dummy(), c: dummy() },
    now({ damage: 1, at: [0, 0] }, { damage: 10, on: 'b', radius: 1 }),
  );
  expect([...'abc'].map((id) => TOUGH.hp - game.ticks(1).unit(id).hp)).toEqual([11, 10, 0]);
});

test('a status can spread to others by chance, and still wear off on its carrier', () => {
  const spreading = (chance) => {
    const eachTurn = [{ status: 'plague', seconds: 0.5, radius: 1.5, others: true, chance }];
    const fields = {
      content: { statuses: { plague: { eachTurn } } },
      ...now({ status: 'plague', seconds: 41, on: 'a' }),
    };
    return scene('ab', { a: dummy(), b: dummy() }, fields).seconds(42);
  };
  const [sure, likely] = [spreading(1), spreading(0.5)].map(
    (game) => game.all('status', { unit: 'b', on: true }).length,
  );
  expect(sure).toBe(20);
  expect(likely).toBeGreaterThan(4);
  expect(likely).toBeLessThan(16);
  expect(spreading(1).unit('a').statuses).toEqual({});
});
