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
  tileset,
} from './maps.ts';
import { load, read, refusal } from './support.ts';

const FULL = Array(4).fill('22222');
const OPEN_GRID = Array(4).fill('.....');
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

  test.each([
    ['as Tiled writes it', (text) => text],
    ['with a trailing comma', (text) => text.replace('1]', '1,]')],
    ['and a copy in a comment', (text) => `/* ${text} */ // ${text}\n${text}`],
  ])('loads as a long list %s', (_form, retype) => {
    const rows = Array(80).fill(BOX).flat();
    const text = JSON.stringify(tiled([tileLayer('Walls', rows)], { height: rows.length }));
    expect(load(retype(text)).grid).toEqual(Array(80).fill(BOX_GRID).flat());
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
    [
      tiled([tileLayer('A', BOX), ...['B', 'C'].map((name) => objectLayer(name, Array(50_001).fill({})))]),
      /"C".*100,000 objects/,
    ],
    [tiled([tileLayer('Walls', FULL)]), /every tile of this map is solid/],
  ])('is refused with $1', (map, expected) => {
    expect(refusal(map)).toMatch(expected);
  });
});

test.each([
  ['an array', (gids) => ({ data: [...gids] })],
  ['zlib', (gids) => ({ encoding: 'base64', compression: 'zlib', data: deflateSync(gids).toString('base64') })],
])('a layer of more tiles than any other list may hold loads as %s', (_form, write) => {
  const size = { width: 400, height: 400 };
  const gids = new Uint32Array(400 * 400).fill(0x0fffffff, 0, -2);
  const { level, said } = read(tiled([{ type: 'tilelayer', ...size, ...write(gids), name: 'Walls' }], size));
  expect(level.grid.at(-1), said).toBe(`${'#'.repeat(398)}..`);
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
    ['a.tsx', /"a.tsx" was not found/],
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
