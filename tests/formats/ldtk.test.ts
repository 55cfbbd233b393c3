import { expect, test } from 'vitest';
import { BOX, BOX_GRID, CORNER, CORNER_GRID, entity, entityLayer, intGrid, ldtk } from './maps.ts';
import { load, placed, read, refusal } from './support.ts';

const MIXED = ['22222', '21..2', '2.3.2', '22222'];

test('walls are the values named for them, or else the lowest', () => {
  expect(load(ldtk([intGrid('A', MIXED)], ['grass', 'Stone_wall', 'wall_top'])).grid).toEqual(BOX_GRID);
  expect(load(ldtk([intGrid('A', MIXED)], [null, null])).grid).toEqual(['.....', '.#...', '.....', '.....']);
});

test('a level that uses no wall value is open floor', () => {
  const { level, said } = read(ldtk([intGrid('A', CORNER)], ['grass', 'wall']));
  expect(level.grid.join('')).not.toContain('#');
  expect(said).toMatch(/no walls were found/);
});

test('without an IntGrid, walls are the tiles of a layer named for them', () => {
  const tiles = intGrid('Walls', CORNER, { __type: 'Tiles', intGridCsv: [], gridTiles: [{ px: [0, 0] }] });
  expect(load(ldtk([tiles])).grid).toEqual(CORNER_GRID);
});

test('other values give their tiles where an entity has a kind', () => {
  const project = (fields) =>
    ldtk([entityLayer([entity('Player', [48, 16], fields)]), intGrid('A', MIXED)], ['water', 'solid', 'Crates']);
  expect(load(project({ kind: null })).grid).toEqual(BOX_GRID);
  expect(load(project({ kind: 'Scout' })).grid).toEqual(['#####', '#~..#', '#.x.#', '#####']);
  expect(placed(load(project({ kind: 'Scout' })))).toEqual(['scout 3,1']);
});

test("entities stand at their center, on the walls' grid", () => {
  const entities = [
    entity('Enemy', [24, 24], { hp: 70, patrol: [{ cx: 1, cy: 0 }] }, { __pivot: [0.5, 1] }),
    entity('PlayerStart', [4, 4]),
  ];
  const level = load(ldtk([entityLayer(entities, { __pxTotalOffsetY: 4 }), intGrid('A', BOX, { __gridSize: 8 })]));
  expect(placed(level)).toEqual(['player 1,1.5', 'rifleman 2.5,2']);
  expect(level.entities[1]).toMatchObject({ hp: 70, patrol: [[2.5, 1]] });
});

test('a project from before 0.8 loads', () => {
  const sparse = intGrid('A', CORNER, {
    intGridCsv: undefined,
    intGrid: [
      { coordId: 0, v: 1 },
      { coordId: 1, v: 0 },
    ],
  });
  const defs = {
    layers: [{ uid: 1, intGridValues: [{ identifier: 'ladder' }, { identifier: 'walls' }] }],
    entities: [{ uid: 5, width: 16, height: 32, pivotX: 0.5, pivotY: 1 }],
  };
  const level = load(ldtk([entityLayer([{ __identifier: 'Player', defUid: 5, px: [40, 56] }]), sparse], [], { defs }));
  expect(level.grid).toEqual(CORNER_GRID);
  expect(placed(level)).toEqual(['player 2,2']);
});

test('a level and a layer can be chosen, from any world and file', () => {
  const worlds = [
    { identifier: 'Up', levels: [{ identifier: 'Hall', layerInstances: [intGrid('A', BOX), intGrid('B', CORNER)] }] },
    { identifier: 'Down', levels: [{ identifier: 'Cellar', layerInstances: null, externalRelPath: 'w/Cellar.ldtkl' }] },
  ];
  const project = ldtk([], ['wall'], { levels: [], worlds });
  const files = { 'w/Cellar.ldtkl': { layerInstances: [intGrid('A', CORNER)] } };
  expect(read(project).imported).toEqual({ wallLayers: ['A', 'B'], levels: ['Up/Hall', 'Down/Cellar'] });
  expect(load(project)).toMatchObject({ name: 'Hall', grid: BOX_GRID });
  expect(load(project, { walls: 'B' }).grid).toEqual(CORNER_GRID);
  expect(load(project, { files, level: 'cellar' })).toMatchObject({ name: 'Cellar', grid: CORNER_GRID });
  expect(refusal(project, { level: 'Down/Cellar' })).toMatch(/"w\/Cellar.ldtkl" was not found/);
  expect(refusal(project, { level: 'Attic' })).toMatch(/no level named "Attic"; use "Up\/Hall"/);
});

test.each([
  [ldtk([], [], { levels: [] }), /no level/],
  [ldtk([entityLayer([])]), /no tile layer/],
  [ldtk([intGrid('A', BOX, { intGridCsv: [1] })]), /"A" is corrupt/],
  [
    ldtk([intGrid('A', BOX), ...Array(2).fill(entityLayer([], { entityInstances: Array(50_001).fill({}) }))]),
    /100,000 objects/,
  ],
  [ldtk([intGrid('A', BOX, { __cWid: 2000 })]), /"A".*1024 × 1024/],
])('is refused with $1', (project, expected) => {
  expect(refusal(project)).toMatch(expected);
});
