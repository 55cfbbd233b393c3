import { describe, expect, test } from 'vitest';
import { unpackCells, unpackGrid, unpackPlaced } from '../../src/level/scenery/packing.ts';
import { FLIP } from '../../src/level/scenery/schema.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { BOX, CORNER, dot, intGrid, ldtk, objectLayer, png, properties, tiled, tileLayer } from './maps.ts';
import { load, read } from './support.ts';

const SHEET = { firstgid: 1, image: 'a.png', tilewidth: 16, tileheight: 16 };
const files = { 'a.png': png(64, 32), 'tree.png': png(20, 40) };
const map = (layers, tilesets = [SHEET], rest = {}) => tiled(layers, { tilesets, ...rest });
const sceneryOf = (file, more) => load(file, { files: { ...files, ...more } }).scenery;
const FLOOR = tileLayer('Floor', Array(4).fill('22222'));

describe('a Tiled map', () => {
  test('keeps its visible layers, with their flips and what their groups add', () => {
    const flipped = tileLayer('Walls', CORNER, { offsetx: 3, opacity: 0.5, tintcolor: '#ff8000' });
    flipped.data[0] += FLIP.across + FLIP.diagonal;
    const layers = [
      FLOOR,
      tileLayer('Notes', BOX, { visible: false }),
      { type: 'group', opacity: 0.5, offsety: 18, layers: [flipped] },
    ];
    const scenery = sceneryOf(
      map(layers, [{ ...SHEET, margin: 1, spacing: 2, transparentcolor: '#ff00ff' }], { backgroundcolor: '#102030' }),
    );
    expect(scenery).toMatchObject({
      background: '#102030',
      sheets: [{ first: 1, start: [1, 1], spacing: 2, columns: 3, transparent: '#ff00ff' }],
      layers: [{}, { offset: [3, 2], opacity: 0.25, tint: '#ff8000', depicts: 'wall' }],
    });
    expect(unpackCells(scenery.layers[1])[5]).toBe(1 + FLIP.across + FLIP.diagonal);
  });

  test('has the animations and single images that it uses, and no others', () => {
    const animated = {
      ...SHEET,
      tiles: [1, 5].map((id) => ({
        id,
        animation: [
          { tileid: 1, duration: 90 },
          { tileid: 2, duration: 10 },
        ],
      })),
    };
    const collection = {
      firstgid: 9,
      tiles: [
        { id: 0, image: 'tree.png' },
        { id: 1, image: 'unused.png' },
      ],
    };
    const { level, said } = read(
      map([FLOOR, tileLayer('Trees', ['9....', ...CORNER.slice(1)])], [animated, collection]),
      { files },
    );
    expect(level.scenery).toMatchObject({
      animations: [
        {
          tile: 2,
          frames: [
            [2, 90],
            [3, 10],
          ],
        },
      ],
      sheets: [{}, { first: 9, tileSize: [20, 40] }],
    });
    expect(said).not.toMatch(/unused/);
  });

  test('draws tile objects from the top down, but not those that are entities', () => {
    const tile = (x, y, rest) => ({ gid: 1, x, y, width: 32, height: 16, ...rest });
    const cast = objectLayer('Things', [
      tile(0, 48, { rotation: 90 }),
      tile(16, 32),
      tile(16, 32, { type: 'medkit' }),
      tile(0, 16, { visible: false }),
    ]);
    expect(unpackPlaced(sceneryOf(map([FLOOR, cast])).layers[1])).toMatchObject([
      { x: 16, y: 16, acrossX: 32, downY: 16 },
      { x: 16, y: 48, acrossY: 32, downX: -16 },
    ]);
  });

  test('repeats an image layer across the map', () => {
    const { layers } = sceneryOf(map([{ type: 'imagelayer', image: 'a.png', offsetx: 10, repeatx: true }, FLOOR]));
    expect(unpackPlaced(layers[0]).map(({ x }) => x)).toEqual([-54, 10, 74]);
  });

  test('leaves to the theme the walls, doors and reachable floor that have no picture', () => {
    const layers = [
      tileLayer('Floor', ['11...', '11...', '.....', '.....']),
      tileLayer('Walls', ['1..1.', '...1.', '...1.', '...1.'], { visible: false }),
      tileLayer('Doors', ['.1...', ...CORNER.slice(1)], { visible: false }),
      tileLayer('Crates', ['.....', '.....', '.....', '1....']),
      objectLayer('Cast', [dot(0, 1, { properties: properties({ kind: 'player' }) })]),
    ];
    expect(unpackGrid(sceneryOf(map(layers)).grid)).toEqual(['#???.', '..??.', '????.', 'x???.']);
  });

  test('is written out, and loads again with no other file', () => {
    const level = load(map([FLOOR]), { files });
    expect(read(writeLevel(level))).toMatchObject({ level, said: '' });
  });
});

test('an LDtk level has its tiles from the bottom layer up, with their flips and opacity', () => {
  const autoLayerTiles = [{ px: [16, 0], src: [19, 1], f: 3, a: 0.5 }];
  const layers = [
    intGrid('Top', BOX, { __opacity: 0.5, __tilesetDefUid: 9, autoLayerTiles }),
    intGrid('Low', BOX, { __tilesetDefUid: 9, gridTiles: [{ px: [0, 0], src: [1, 1] }] }),
  ];
  const project = ldtk(layers);
  project.defs.tilesets = [{ uid: 9, relPath: 'a.png', tileGridSize: 16, spacing: 2 }];
  const scenery = sceneryOf(project);
  expect(scenery).toMatchObject({ sheets: [{ start: [1, 1], spacing: 2 }], layers: [{}, { opacity: 0.5 }] });
  expect(scenery.layers.flatMap((layer) => unpackPlaced(layer))).toMatchObject([
    { tile: 1, x: 0 },
    { tile: 2 + FLIP.across + FLIP.down, x: 16, acrossX: 16, opacity: 0.5 },
  ]);
});

test.each(
  [
    [undefined, /the image "a.png" was not found/],
    [Buffer.from('words'), /"a.png" is not a PNG/],
    [png(0, 0), /"a.png" is corrupt/],
    [png(9000, 16), /"a.png" is past the limit of 8192 × 8192/],
    [png(64, 32, 9 * 2 ** 20), /past the limit of 8,388,608 bytes of images/],
  ].map(([image, said]) => [said, image]),
)('without a usable image, the map is drawn in a theme, and says %s', (expected, image) => {
  const { level, said } = read(map([FLOOR]), { files: image ? { 'a.png': image } : {} });
  expect(level.scenery).toBeUndefined();
  expect(said).toMatch(/warning: the map is drawn in a theme/);
  expect(said).toMatch(expected);
});

test('all the missing images are named, and one that only an object needs costs only that object', () => {
  const sets = [SHEET, { ...SHEET, firstgid: 9, image: 'b.png' }];
  expect(read(map([FLOOR, tileLayer('B', ['9....', ...CORNER.slice(1)])], sets)).said).toMatch(
    /the images "a.png" and "b.png" were not found/,
  );
  const { level, said } = read(map([FLOOR, objectLayer('B', [{ gid: 9, x: 0, y: 16 }])], sets), { files });
  expect([level.scenery.layers.length, said]).toEqual([
    1,
    expect.stringMatching(/a part of the art is left out: the image "b.png"/),
  ]);
});
