import { describe, expect, test } from 'vitest';
import { BOX, CORNER, dot, objectLayer, properties, tiled, tileLayer, tileset } from './maps.ts';
import { load, placed, read } from './support.ts';

describe('objects', () => {
  const start = dot(1, 1, { name: 'Start' });
  const map = (objects, rest = {}) =>
    tiled([tileLayer('Walls', BOX), objectLayer('Things', [...objects, start])], rest);

  test.each([
    ['a rectangle', { x: 32, y: 16, width: 32, height: 32 }, {}, '2.5,1.5'],
    ['a tile', { gid: 1, x: 32, y: 48, width: 16, height: 16 }, {}, '2,2'],
    ['a tile without a size', { gid: 1, x: 32, y: 48 }, {}, '2,2'],
    ['a turned tile', { gid: 1, x: 32, y: 32, width: 16, height: 16, rotation: 90 }, {}, '2,2'],
    ['an aligned tile', { gid: 1, x: 40, y: 32, width: 16, height: 16 }, { objectalignment: 'top' }, '2,2'],
  ])('stand at the center of %s', (_shape, object, set, at) => {
    expect(placed(load(map([{ type: 'enemy', ...object }], tileset({}, set))))).toEqual([
      'player 1,1',
      `rifleman ${at}`,
    ]);
  });

  test('add up the offsets of their layer and groups', () => {
    const group = { type: 'group', offsetx: 16, layers: [objectLayer('A', [start], { offsetx: 16, offsety: 16 })] };
    expect(placed(load(tiled([tileLayer('Walls', BOX), group])))).toEqual(['player 3,2']);
  });

  test('take their kind from a property, class, name, tile or template', () => {
    const files = {
      'parts/big.tj': {
        type: 'template',
        tileset: { firstgid: 7, source: '../set.tsj' },
        object: { gid: 7, width: 16, height: 16, properties: properties({ hp: 9 }) },
      },
      'set.tsj': { type: 'tileset', tiles: [{ id: 0, class: 'sniper' }] },
    };
    const objects = [
      dot(2, 1, { type: 'enemy', properties: properties({ Kind: 'Raider' }) }),
      dot(2, 1, { class: 'Medkit' }),
      dot(2, 1, { type: 'enemy', name: 'knight' }),
      { gid: 1, x: 32, y: 32 },
      { template: 'parts/big.tj', x: 32, y: 32 },
    ];
    const { entities } = load(map(objects, tileset({ type: 'barrel' })), { files });
    expect(entities.map(({ kind }) => kind)).toEqual(['player', 'raider', 'medkit', 'knight', 'barrel', 'sniper']);
    expect(entities[5]).toMatchObject({ at: [2, 1], hp: 9 });
  });

  test('set the stats that fit, and drop the rest', () => {
    const stats = {
      HP: '80',
      'armor.torso': 7,
      'armor.head': 1,
      grenades: '{"gas": 3}',
      patrol: 9,
      move: -1,
      sidearm: 'rifle',
      loot: 'gold',
      id: 'a',
    };
    const route = {
      id: 9,
      x: 24,
      y: 24,
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 16 },
      ],
    };
    const { level, said } = read(
      map([
        dot(2, 1, { type: 'enemy', properties: properties(stats) }),
        dot(2, 2, { type: 'enemy', properties: properties({ id: 'a' }) }),
        route,
      ]),
    );
    expect(level.entities[1]).toEqual({
      kind: 'rifleman',
      id: 'a',
      at: [2, 1],
      hp: 80,
      armor: { head: 1, torso: 7 },
      grenades: { gas: 3 },
      patrol: [
        [1, 1],
        [3, 2],
      ],
    });
    expect(said.match(/(?<=property ")\w+(?=" is dropped)/g)).toEqual(['move', 'sidearm', 'loot', 'id']);
  });

  test('are repaired without touching a wall', () => {
    const objects = [
      start,
      dot(0, 2, { type: 'enemy' }),
      dot(-30, 1, { type: 'ammo' }),
      dot(3, 1, { type: 'exit' }),
      dot(1, 1, { name: 'torch' }),
      dot(1, 2, { name: 'torch' }),
    ];
    const { level, said } = read(
      tiled([tileLayer('Walls', ['11111', '1.1.1', '1.1.1', '11111']), objectLayer('A', objects)]),
    );
    expect(level.grid[1]).toBe('#.#.#');
    expect(placed(level)).toEqual(['player 1,1', 'rifleman 1,2', 'ammo 1,1']);
    expect(said).toMatch(/exit at \[3, 1\] cannot be reached/);
    expect(said.match(/skipped.*;/g)).toEqual(['skipped 2 objects named "torch";']);
  });
});

test.each([
  [
    'the first object so named',
    [
      objectLayer('A', [
        dot(1, 1, { name: 'enemy_spawn' }),
        dot(3, 2, { type: 'spawnPoint' }),
        dot(2, 2, { name: 'start' }),
      ]),
    ],
    '3,2',
  ],
  [
    'an object before a layer',
    [objectLayer('Player', [dot(1, 1, {})]), objectLayer('A', [dot(3, 2, { name: 'player-start' })])],
    '3,2',
  ],
  [
    'an object on a layer so named',
    [objectLayer('Spawns', [dot(1, 1, { type: 'enemy' }), dot(3, 2, { name: 'Hero' })])],
    '3,2',
  ],
  [
    'a tile on a layer so named',
    [tileLayer('player', CORNER), tileLayer('spawners', ['.....', '.....', '..11.', '.....'])],
    '2,2',
  ],
  ['the largest painted area', [tileLayer('Floor', ['.....', '...1.', '.1.1.', '.....'])], '3,1'],
])('the start is %s', (_rule, layers, at) => {
  expect(placed(load(tiled([tileLayer('Walls', BOX), ...layers])))[0]).toBe(`player ${at}`);
});
