import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, textOf } from '../../src/editor/model/check.ts';
import { switchMission } from '../../src/editor/model/missions.ts';
import { readForEditing } from '../../src/editor/model/opening.ts';
import { readPackForEditing } from '../../src/editor/model/packOpening.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { sourceOf } from '../../src/pack/files.ts';
import { readPack } from '../../src/pack/readPack.ts';
import { bring } from '../../src/storage/pickedFiles.ts';
import { author, RICH } from './support.ts';

const LEVELS = new URL('../../levels/', import.meta.url);
const messages = ({ problems }) => problems.map(({ message }) => message);
const shipped = readdirSync(LEVELS, { recursive: true }).filter((name) =>
  /^(?!heist|examples).*(?<!schema|pack)\.json$/.test(name),
);

test.each(shipped)('%s comes out of the editor as the same level', (name) => {
  const bytes = readFileSync(new URL(name, LEVELS));
  const { playable } = check(readForEditing(bytes, { name }).level);
  expect(playable).not.toBeNull();
  expect(playable).toEqual(readLevel(bytes, { name }).level);
});

test.each(['campaign', 'heist'])(
  'each mission of the pack %s plays from the editor as it does from the pack',
  (name) => {
    const folder = new URL(`${name}/`, LEVELS);
    const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.\w+$/.test(path));
    const files = new Map(paths.map((path) => [path, readFileSync(new URL(path, folder))]));
    const { level, notes } = readPackForEditing(sourceOf(files), name);
    const levels = readPack(files).pack.missions.map((mission) => mission.level);
    expect(notes).toEqual([]);
    expect(levels.map((_, index) => check(switchMission(level, index)).playable)).toEqual(levels);
  },
);

test('an edit keeps the legend, waves, content, and unknown keys at any depth', () => {
  const typed = JSON.parse('{ "__proto__": { "polluted": 1 } }');
  Object.assign(typed, structuredClone(RICH), { $schema: './level.schema.json', author: { name: 'me' } });
  typed.entities[0].note = ['mine'];
  typed.triggers[0].do[0].spawn.mood = 'grim';
  typed.legend.r.tag = 1;
  typed.content.units.veteran.lore = 'old';
  const opening = readForEditing(JSON.stringify(typed));
  expect(opening).toMatchObject({ problems: [], hasComments: false });

  const { editor, drag, press } = author(opening.level);
  press('KeyV');
  drag([[4, 4]]);
  press('KeyT');
  typed.entities[0].facing = 45;
  expect(JSON.parse(textOf(editor.level))).toEqual(typed);
  expect(textOf(editor.level)).toContain('"__proto__": {');
  expect({}.polluted).toBeUndefined();
});

test('errors that the editor can show open without a question', () => {
  const opening = readForEditing(
    '{ "Grid": "#?#\\n#.#", "entities": [{ "kind": "knigt", "at": { "x": 9, "y": 9 } }] }',
  );
  expect(opening).toMatchObject({
    problems: [],
    level: { grid: ['#?#', '#.#'], entities: [{ kind: 'knigt', at: [9, 9] }] },
  });
  expect(check(opening.level).findings).toHaveLength(4);
});

test('what cannot be kept is told first', () => {
  const opening = readForEditing(`{ "grid": ["..."], // a corridor
    "entities": [{ "kind": "medkit" }, { "kind": "player", "at": [0, 0], "hp": -5, "note": "http://x" }] }`);
  expect(opening.hasComments).toBe(true);
  expect(messages(opening)).toEqual([expect.stringContaining('needs "at"'), expect.stringContaining('"hp" must be')]);
  expect(opening.level.entities).toEqual([{ kind: 'player', at: [0, 0], hp: 1, note: 'http://x' }]);
});

test.each(['{ "grid": ["..."', '{ "grid": ["...", 5] }', '{ "version": 99, "grid": ["."] }'])(
  '%s is refused, not opened empty',
  (text) => {
    const opening = readForEditing(text);
    expect(opening.level).toBeNull();
    expect(opening.problems).not.toEqual([]);
  },
);

test('a Tiled map is found among its side files, and they are read', async () => {
  const template = { type: 'template', object: { name: 'knight', point: true } };
  const objects = [
    { id: 1, name: 'player', x: 8, y: 8, point: true },
    { id: 2, template: 'parts/Guard.json', x: 24, y: 8 },
  ];
  const layers = [
    { type: 'tilelayer', name: 'walls', width: 3, height: 1, data: [0, 0, 1] },
    { type: 'objectgroup', name: 'things', objects },
  ];
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 3,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [],
    layers,
  };
  const brought = await bring([
    new File(['x'], 'tiles.png'),
    new File([JSON.stringify(template)], 'guard.json'),
    new File([JSON.stringify(map)], 'keep.json'),
  ]);
  const { level } = readForEditing(brought.content, brought);
  expect(level).toMatchObject({ name: 'keep', grid: ['..#'], entities: [{ kind: 'player' }, { kind: 'knight' }] });
});
