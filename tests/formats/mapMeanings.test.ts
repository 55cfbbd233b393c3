// What an author means by the names, shapes and properties in a map.
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/sim/game.ts';
import {
  BOX,
  BOX_GRID,
  CORNER,
  CORNER_GRID,
  dot,
  entity,
  entityLayer,
  intGrid,
  ldtk,
  objectLayer,
  properties,
  tiled,
  tileLayer,
  tileset,
} from './maps.ts';
import { load, placed, read } from './support.ts';

const floor = (width, height) => Array(height).fill('1'.repeat(width));
const field = (objects, width = 30, height = 12) =>
  tiled([tileLayer('Ground', floor(width, height)), objectLayer('Cast', objects)], { width, height });
const boxed = (objects, rest) => tiled([tileLayer('Walls', BOX), objectLayer('Cast', objects)], rest);
const group = (name, layers) => ({ type: 'group', name, layers });

describe('walls in Tiled', () => {
  test.each([
    ['a group', [group('Walls', [tileLayer('Stone', CORNER), tileLayer('WallTops', BOX)])]],
    ['a class', [tileLayer('Layer 2', CORNER, { class: 'Walls' })]],
    ['a solid group', [{ ...group('A', [tileLayer('B', CORNER)]), properties: properties({ solid: true }) }]],
    ['a layer named Solids', [tileLayer('Solids', CORNER)]],
  ])('by %s', (_, layers) => expect(load(tiled(layers)).grid).toEqual(CORNER_GRID));

  test('by the class of a tile', () => {
    expect(load(tiled([tileLayer('A', ['12222', '22222', '22222', '22222'])], tileset({ type: 'Wall' }))).grid).toEqual(
      CORNER_GRID,
    );
  });

  test('a capsule has round ends', () => {
    const capsule = objectLayer('Collision', [{ capsule: true, x: 0, y: 0, width: 112, height: 64 }]);
    expect(load(tiled([tileLayer('Ground', floor(7, 4)), capsule], { width: 7 })).grid).toEqual([
      '.#####.',
      '#######',
      '#######',
      '.#####.',
    ]);
  });
});

describe('walls in LDtk', () => {
  const MIXED = ['11111', '1.3.2', '1...2', '11111'];

  test.each([
    ['Solids', {}],
    ['Things', { walls: 'Things' }],
  ])('are all the values of the layer %s but a ladder', (name, options) => {
    expect(load(ldtk([intGrid(name, MIXED)], ['rock', 'hut', 'ladder']), options).grid).toEqual(BOX_GRID);
  });

  test('by a group of values', () => {
    const project = ldtk([intGrid('Things', MIXED)], ['rock', 'hut', 'rug']);
    const [layer] = project.defs.layers;
    layer.intGridValuesGroups = [{ uid: 5, identifier: 'Walls' }];
    for (const value of layer.intGridValues.slice(0, 2)) value.groupUid = 5;
    expect(load(project).grid).toEqual(BOX_GRID);
  });

  test('by a tileset’s enum tag', () => {
    const gridTiles = [0, 1].map((t) => ({ px: [t * 16, 0], t }));
    const project = ldtk(
      [intGrid('World', CORNER, { __type: 'Tiles', intGridCsv: [], gridTiles, __tilesetDefUid: 9 })],
      [],
    );
    project.defs.tilesets = [
      {
        uid: 9,
        enumTags: [
          { enumValueId: 'Wall', tileIds: [0] },
          { enumValueId: 'Grass', tileIds: [1] },
        ],
      },
    ];
    expect(load(project).grid).toEqual(CORNER_GRID);
  });
});

test.each([
  [['ZombieSpawn', 'PlayerSpawn'], 2],
  [['TruckSpawn', 'Spawn Point'], 2],
  [['start', 'player1'], 2],
  [['ZombieSpawn', 'NorthSpawn'], 2],
  [['spawn', 'spawn'], 1],
])('of %j, the start is number %i', (names, x) => {
  expect(placed(load(boxed(names.map((name, index) => dot(index + 1, 1, { name })))))).toEqual([`player ${x},1`]);
});

test('a tileset’s offset moves its objects, by more if they are larger', () => {
  const map = (width) => ({
    ...field([{ type: 'medic', gid: 1, x: 0, y: 32, width, height: 16 }]),
    ...tileset({}, { tilewidth: 16, tileheight: 16, tileoffset: { x: 32, y: 16 } }),
  });
  expect([16, 32].flatMap((width) => placed(load(map(width))))).toEqual(['medic 2,2', 'medic 4.5,2']);
});

test('a patrol can be a list of objects, or of references to entities', () => {
  const list = (...values) => values.map((value) => ({ type: 'object', value }));
  const guard = dot(3, 1, { type: 'rifleman', properties: properties({ patrol: list(7, 8) }) });
  const map = boxed([dot(1, 1, { type: 'player' }), guard, dot(3, 2, { id: 7 }), dot(2, 2, { id: 8 })]);
  const project = ldtk([
    entityLayer([
      entity('Player', [16, 16]),
      entity('Thug', [48, 16], { patrol: [{ entityIid: 'a' }, { entityIid: 'b' }] }, { __tags: ['enemy'] }),
      entity('Stop', [48, 32], {}, { iid: 'a' }),
      entity('Stop', [32, 32], {}, { iid: 'b' }),
    ]),
    intGrid('Walls', BOX),
  ]);
  for (const file of [map, project])
    expect(load(file).entities[1]).toMatchObject({
      kind: 'rifleman',
      patrol: [
        [3, 2],
        [2, 2],
      ],
    });
});

test('an object’s name is its id, unless it only says what the object is, or several share it', () => {
  const names = [
    ['', 'player'],
    ['medkit', 'prize'],
    ['medkit', 'spare'],
    ['medkit', 'spare'],
    ['ammo', 'Ammo'],
  ];
  const { entities } = load(boxed(names.map(([type, name]) => dot(1, 1, { type, name }))));
  expect(entities.map(({ id }) => id)).toEqual(['player-1', 'prize', 'medkit-2', 'medkit-3', 'ammo-1']);
});

test('an unknown kind is called that', () => {
  expect(read(boxed([dot(1, 1, { properties: properties({ kind: 'riflemen' }) })])).said).toMatch(
    /of the unknown kind "riflemen"; did you mean "rifleman"/,
  );
});

test('a map’s name, briefing and theme count, and one that does not fit is reported', () => {
  const own = { Name: 'The yard', briefing: 'Get in.', theme: 'Snow' };
  const project = ldtk([intGrid('Walls', BOX)]);
  project.levels[0].fieldInstances = entity('', [], own).fieldInstances;
  for (const file of [boxed([], { properties: properties(own) }), project])
    expect(load(file)).toMatchObject({ name: 'The yard', briefing: 'Get in.', theme: 'snow' });
  const { said } = read(boxed([], { properties: properties({ theme: 'lava', triggers: '[]' }) }));
  expect(said).toMatch(/"theme" is dropped: .*lava[\s\S]*"triggers" is dropped: put it in a level/);
});

describe('an import never starts the player under fire', () => {
  const isQuiet = (map) => {
    const game = new Game(load(map), 1);
    return Array.from({ length: 240 }, () => game.step())
      .flat()
      .every(({ act, type }) => act !== 'alert' && type !== 'card');
  };
  const ring = ['sniper', 'raider', 'broodmother', 'crawler'].flatMap((type, index) =>
    [
      [-2, 0],
      [2, 1],
      [0, -2],
    ].map(([x, y]) => dot(15 + x * (index + 1), 6 + Math.max(-6, y * (index + 1)), { type })),
  );

  test('in a ring of enemies', () => expect(isQuiet(field([dot(15, 6, { type: 'player' }), ...ring]))).toBe(true));

  test.each(['knight', 'listener'])('with a %s on top of the start', (type) => {
    expect(isQuiet(field([dot(15, 6, { type: 'player' }), dot(15.2, 6, { type })]))).toBe(true);
  });

  test('and a start of its own choosing is far from them', () => {
    const [start] = load(field([dot(15, 6, { type: 'rifleman' })])).entities;
    expect(Math.abs(start.at[0] - 15) + Math.abs(start.at[1] - 6)).toBeGreaterThanOrEqual(12);
  });

  test('but keeps a facing that the author gave, with a warning', () => {
    const { level, said } = read(
      field([dot(9, 6, { type: 'player' }), dot(5, 6, { type: 'rifleman', properties: properties({ facing: 0 }) })]),
    );
    expect([level.entities[1].facing, said]).toEqual([0, expect.stringMatching(/sees the squad from the start/)]);
  });
});
