import { expect, test } from 'vitest';
import { BOX, BOX_GRID, CORNER, CORNER_GRID, csvLayer, intGrid, ldtk, png, tmx } from './maps.ts';
import { load, placed, read, refusal, room } from './support.ts';

const yard = (...objects) =>
  tmx([
    '<properties><property name="name" value="Yard"/><property name="theme" value="snow"/></properties>',
    '<tileset firstgid="1" source="../sets/a.tsx"/>',
    csvLayer('Walls', BOX),
    '<objectgroup>',
    ...objects.map(
      ([type, name, x, y]) => `<object type="${type}" name="${name}" x="${x * 16 + 8}" y="${y * 16 + 8}"/>`,
    ),
    '</objectgroup>',
  ]);
const TILESET = {
  'sets/a.tsx': '<tileset tilewidth="16" tileheight="16"><image source="a.png"/></tileset>',
  'sets/a.png': png(16, 16),
};
const files = (...objects) => ({ files: { 'maps/yard.tmx': yard(...objects), ...TILESET } });

test('the map gives tiles, art and entities, and the level adds the rest', () => {
  const file = {
    map: 'maps/yard.tmx',
    theme: 'lab',
    content: { units: { captain: { hp: 300 } } },
    entities: [{ kind: 'medkit', at: [2, 2] }],
    objectives: [{ type: 'eliminate', ids: ['boss'] }],
  };
  const { level, document, imported } = read(file, files(['player', 'player', 1, 1], ['captain', 'boss', 3, 1]));
  expect(level).toMatchObject({
    name: 'Yard',
    theme: 'lab',
    grid: BOX_GRID,
    scenery: { images: [expect.any(String)] },
  });
  expect(level.entities.map(({ id }) => id)).toEqual(['player', 'boss', 'medkit-1']);
  expect(imported.wallLayers).toContain('Walls');
  // Whole, it needs no other file.
  for (const whole of [level, document]) expect(load(whole)).toEqual(level);
});

test('a survivor of the level’s own is the start', () => {
  expect(placed(load({ map: 'maps/yard.tmx', entities: [{ kind: 'scout', at: [1, 1] }] }, files()))).toEqual([
    'scout 1,1',
  ]);
});

test('it can choose the walls and the level', () => {
  const project = ldtk([]);
  project.levels.push({ identifier: 'Cellar', layerInstances: [intGrid('A', BOX), intGrid('B', CORNER)] });
  expect(load({ map: { path: 'w.ldtk', level: 'Cellar', walls: 'B' } }, { files: { 'w.ldtk': project } }).grid).toEqual(
    CORNER_GRID,
  );
});

test('an exit that a trigger opens the way to is kept', () => {
  const map = tmx([
    csvLayer('Walls', ['11111', '1.1.1', '1.1.1', '11111']),
    '<objectgroup><object type="player" x="24" y="24"/><object type="exit" x="56" y="24"/></objectgroup>',
  ]);
  const file = { map: 'a.tmx', triggers: [{ when: { seconds: 1 }, do: [{ open: [2, 1] }] }] };
  expect(load(file, { files: { 'a.tmx': map } }).objectives).toEqual([{ type: 'exit' }]);
});

test('each problem is in its own file', () => {
  const file = { map: 'maps/yard.tmx', objectives: [{ type: 'eliminate', ids: ['bos'] }] };
  const said = refusal(file, { name: 'levels/a.json', ...files(['player', '', 0, 0], ['rifleman', 'boss', 3, 1]) });
  expect(said).toMatch(/^levels\/a.json:1:\d+: error: .*did you mean "boss"/m);
  expect(said).toMatch(/^levels\/maps\/yard.tmx:9:1: warning: the player at \[0, 0\] was in a wall/m);
});

test.each([
  ['gone.tmx', /^a.json:1:8: error: the map "gone.tmx" was not found; keep it where the level expects it/],
  ['cut.tmx', /^cut.tmx:\d+:\d+: error: this XML is broken/],
  ['secret.txt', /^a.json:1:8: error: the map "secret.txt" is not a Tiled map or an LDtk project$/],
  ['secret.json', /^a.json:1:8: error: the map "secret.json" is not a Tiled map or an LDtk project, or is broken$/],
  ['self.json', /is not a Tiled map/],
  [7, /"map" must be the path/],
])('a map of %s is refused', (map, expected) => {
  const files = {
    'cut.tmx': yard().slice(0, 200),
    'secret.txt': 'word',
    'secret.json': 'word',
    'self.json': { map: 'self.json' },
  };
  expect(refusal({ map }, { files })).toMatch(expected);
});

test('beside a grid, it is only a warning', () => {
  const { level, said } = read(room([], { map: 'a.tmx' }));
  expect([level, said]).toEqual([load(room()), expect.stringMatching(/warning: "map" is ignored/)]);
});
