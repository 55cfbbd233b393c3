import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  BOX,
  BOX_GRID,
  bytesOf,
  CORNER,
  CORNER_GRID,
  chunk,
  dot,
  objectLayer,
  packedLayer,
  properties,
  tiled,
  tileLayer,
} from './maps.ts';
import { load, placed, read, refusal } from './support.ts';

const FULL = Array(4).fill('22222');
const OPEN_GRID = Array(4).fill('.....');
const tileset = (tile, rest = {}) => ({ tilesets: [{ firstgid: 1, tiles: [{ id: 0, ...tile }], ...rest }] });
const collides = { properties: properties({ ge_collide: true }) };
const shaped = { objectgroup: { objects: [{ width: 4, height: 4 }] } };

/** A zstd frame of raw or repeated blocks, that asks for a window of two gigabytes. */
function zstd(blocks) {
  const parts = blocks.map(({ bytes, repeat }, index) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE(((repeat ?? bytes.length) << 3) | (repeat ? 2 : 0) | Number(index === blocks.length - 1), 0, 3);
    return Buffer.concat([header, bytes]);
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 21 << 3]), ...parts]);
}

describe('tile data', () => {
  const flipped = tileLayer('Deco', BOX);
  test.each(
    Object.entries({
      base64: tiled([packedLayer(bytesOf(BOX), '')]),
      zlib: tiled([packedLayer(deflateSync(bytesOf(BOX)), 'zlib')]),
      gzip: tiled([packedLayer(gzipSync(bytesOf(BOX)), 'gzip')]),
      zstd: tiled([packedLayer(zstd([{ bytes: bytesOf(BOX) }]), 'zstd')]),
      'flipped tiles': tiled(
        [{ ...flipped, data: flipped.data.map((gid, index) => gid && gid + (index % 16) * 0x10000000) }],
        tileset(collides),
      ),
      'a hidden layer in a group': tiled([{ type: 'group', layers: [tileLayer('Walls', BOX, { visible: false })] }]),
      'numbers in quotes': JSON.stringify(tiled([tileLayer('Walls', BOX)])).replace(/\d+/g, '"$&"'),
      'negative chunks': tiled(
        [
          {
            type: 'tilelayer',
            name: 'Walls',
            chunks: [
              chunk(-4, -3, ['....', '.111', '.1..', '.1..', '.111']),
              chunk(0, -2, ['11.', '.1.', '.1.', '11.']),
            ],
          },
        ],
        { infinite: true, width: 2 },
      ),
      'properties before 1.2': tiled([flipped], {
        tilesets: [{ firstgid: 1, tileproperties: { 0: { collides: 'true' } } }],
      }),
    }),
  )('loads as %s', (_form, map) => {
    expect(load(map).grid).toEqual(BOX_GRID);
  });

  const damaged = (bytes, index) => bytes.map((byte, at) => (at === bytes.length - index ? byte ^ 1 : byte));
  test.each([
    [tiled([tileLayer('A', BOX)], { orientation: 'isometric' }), /isometric/],
    [tiled([objectLayer('A', [])]), /no tile layer/],
    [{ type: 'tileset', tilewidth: 16 }, /a Tiled tileset, not a map/],
    [tiled([tileLayer('Walls', BOX, { data: [1, 2] })]), /"Walls" is corrupt/],
    [tiled([tileLayer('Walls', BOX, { data: '#$!' })]), /"Walls" is corrupt/],
    [tiled([packedLayer(deflateSync(bytesOf(BOX)).subarray(0, 12), 'zlib')]), /"Walls" is corrupt/],
    [tiled([packedLayer(damaged(deflateSync(bytesOf(BOX), { level: 0 }), 8), 'zlib')]), /"Walls" is corrupt/],
    [tiled([packedLayer(damaged(gzipSync(bytesOf(BOX), { level: 0 }), 12), 'gzip')]), /"Walls" is corrupt/],
    [tiled([packedLayer(deflateSync(Buffer.alloc(1 << 19)), 'zlib')]), /"Walls" is past the limit/],
    [tiled([packedLayer(gzipSync(Buffer.alloc(1 << 24)), 'gzip')]), /"Walls" is past the limit/],
    [
      tiled([packedLayer(zstd(Array(4000).fill({ bytes: Buffer.alloc(1), repeat: 1 << 17 })), 'zstd')]),
      /"Walls" is past the limit/,
    ],
    [tiled([tileLayer('Walls', BOX, { width: 1e9 })]), /"Walls" is .*1024 × 1024/],
    [
      tiled([{ type: 'tilelayer', name: 'Far', chunks: [chunk(0, 0, ['1']), chunk(5000, 0, ['1'])] }], {
        infinite: true,
      }),
      /"Far".*1024 × 1024/,
    ],
    [tiled(Array(33).fill(tileLayer('Big', BOX, { width: 1024, height: 1024 }))), /"Big".*in all layers/],
    [tiled([tileLayer('Walls', FULL)]), /every tile of this map is solid/],
  ])('is refused with $1', (map, expected) => {
    expect(refusal(map)).toMatch(expected);
  });
});

describe('walls', () => {
  test.each([
    'Collision',
    'house-collisions',
    'COLLIDERS',
    'Blocked',
    'x_blocking',
    'obstacles2',
    'SolidTiles',
    'wallLayer',
    'WALLS',
  ])('are on a layer named %s', (name) => {
    expect(load(tiled([tileLayer(name, BOX)])).grid).toEqual(BOX_GRID);
  });

  test.each(['enemy_collision', 'wallTops', 'non-solid', 'nonblocking', 'wallpaper'])(
    'are not on a layer named %s',
    (name) => {
      const { level, said } = read(tiled([tileLayer(name, BOX)]));
      expect(level.grid).toEqual(OPEN_GRID);
      expect(said).toMatch(/warning: no walls were found/);
    },
  );

  const boundaries = objectLayer('boundaries', [{ x: 16, y: 16, width: 16, height: 16 }]);
  const walls = tileLayer(
    'Walls',
    BOX.map((row) => row.replaceAll('1', '2')),
  );
  test.each([
    [
      'a solid layer over colliding tiles',
      [tileLayer('A', BOX), tileLayer('B', CORNER, { properties: properties({ solid: true }) })],
      collides,
    ],
    ['colliding tiles over a wall layer', [walls, tileLayer('A', CORNER), tileLayer('Collision', OPEN_GRID)], collides],
    ['a wall layer over tile shapes', [tileLayer('A', BOX), tileLayer('Walls', CORNER)], shaped],
    ['tile shapes over object shapes', [tileLayer('A', CORNER), boundaries], shaped],
  ])('prefer %s', (_rule, layers, tile) => {
    expect(load(tiled(layers, tileset(tile))).grid).toEqual(CORNER_GRID);
  });

  const corners = (...points) => points.map(([x, y]) => ({ x, y }));
  test.each([
    ['a rectangle, but not its edge', { x: 8, y: 8, width: 48, height: 32 }, ['.....', '.##..', '.....', '.....']],
    ['a turned rectangle', { x: 32, y: 0, width: 48, height: 16, rotation: 90 }, ['.#...', '.#...', '.#...', '.....']],
    ['a diagonal bar', { x: 2, y: -2, width: 70, height: 6, rotation: 45 }, ['#....', '.#...', '..#..', '.....']],
    ['an ellipse', { x: 4, y: 4, width: 40, height: 40, ellipse: true }, ['.#...', '###..', '.#...', '.....']],
    ['a polygon', { x: 0, y: 0, polygon: corners([0, 0], [48, 0], [0, 48]) }, ['##...', '#....', '.....', '.....']],
  ])('fill %s, which is no entity', (_shape, shape, grid) => {
    const level = load(tiled([tileLayer('Floor', FULL), objectLayer('Collisions', [{ name: 'exit', ...shape }])]));
    expect(level.grid).toEqual(grid);
    expect(level.entities.map(({ kind }) => kind)).toEqual(['player']);
  });

  test('can be chosen, and the rule is named', () => {
    const map = tiled([tileLayer('Walls', BOX), tileLayer('Rocks', CORNER)]);
    expect(read(map).said).toMatch(/warning: walls come from all tiles on the layer "Walls"/);
    expect(read(map).imported).toEqual({ wallLayers: ['Walls', 'Rocks'], levels: [] });
    expect(load(map, { walls: 'rocks' }).grid).toEqual(CORNER_GRID);
    expect(refusal(map, { walls: 'Roks' })).toMatch(/did you mean "Rocks"/);
  });

  test('are joined by other tiles only where an object has a kind', () => {
    const layers = [
      tileLayer('Walls', BOX),
      tileLayer('Water', ['11...', '11...', '.....', '.....']),
      tileLayer('doors', ['.....', '.....', '...1.', '.....']),
    ];
    expect(load(tiled(layers)).grid).toEqual(BOX_GRID);
    const objects = objectLayer('Things', [dot(2, 1, { properties: properties({ kind: 'scout' }) })]);
    expect(load(tiled([...layers, objects])).grid).toEqual(['#####', '#~..#', '#..+#', '#####']);
  });
});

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

describe('a tileset in another file', () => {
  const map = (source, layer = 'Deco') => tiled([tileLayer(layer, BOX)], { tilesets: [{ firstgid: 1, source }] });
  const set = { type: 'tileset', tiles: [{ id: 0, ...collides }] };

  test.each([
    ['..\\sets\\./a.tsj', '../sets/a.tsj'],
    ['C:/Users/me/a.json', 'a.json'],
    ['/home/me/a.tsj', 'a.tsj'],
    ['https://example.invalid/a.tsj', 'a.tsj'],
  ])('named %s is read from %s', (source, path) => {
    expect(load(map(source), { files: { [path]: set } }).grid).toEqual(BOX_GRID);
  });

  test.each([
    ['a.tsj', /not found/],
    ['a.tsx', /XML.*export as JSON/],
  ])('that cannot be read, as %s, is an error only without walls', (source, expected) => {
    expect(refusal(map(source))).toMatch(expected);
    const { level, said } = read(map(source, 'Walls'));
    expect(level.grid).toEqual(BOX_GRID);
    expect(said).toMatch(expected);
  });

  test('is never another sort of file, nor quoted', () => {
    const opened = [];
    expect(refusal(map('notes.txt'), { readFile: (path) => void opened.push(path) })).toMatch(/not a tileset file/);
    expect(opened).toEqual([]);
    expect(refusal(map('a.json'), { files: { 'a.json': 'private words' } })).not.toMatch(/private/);
  });
});
