import { afterEach, expect, test, vi } from 'vitest';
import { resizeTo } from '../../src/editor/handles.ts';
import { liveChecker } from '../../src/editor/liveCheck.ts';
import { withoutArt } from '../../src/editor/model/art.ts';
import { check, textOf } from '../../src/editor/model/check.ts';
import { hasNobodyToFight } from '../../src/editor/model/garrison.ts';
import { addMission, startPack } from '../../src/editor/model/missions.ts';
import { readForEditing } from '../../src/editor/model/opening.ts';
import { PACK } from '../../src/editor/model/pack.ts';
import { setIn } from '../../src/editor/model/paths.ts';
import { packCells, packGrid } from '../../src/level/scenery/packing.ts';
import { author, MemoryStorage } from './support.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const grid = Array.from({ length: 6 }, () => '.'.repeat(30));
const FIELD = { name: 'Field', grid, entities: [{ kind: 'player', at: [2, 2] }] };
const scenery = {
  tileSize: [1, 1],
  grid: packGrid(grid),
  images: [`data:image/png;base64,${PIXEL}`],
  sheets: [{ first: 1, image: 0, tileSize: [1, 1], offset: [0, 2] }],
  animations: [{ tile: 1, frames: [[1, 100]] }],
  layers: [{ data: packCells(new Uint32Array(180).fill(1)), size: [30, 6], offset: [3, 4] }],
};
const DRAWN = { ...FIELD, scenery };

afterEach(() => vi.unstubAllGlobals());

test('art is shared by every step of undo, and comes back whole from a draft, a file and a play-test', () => {
  const storage = new MemoryStorage();
  const { editor, session, drag, press, played } = author(DRAWN, storage);
  drag([[5, 5]]);
  expect(editor.level.scenery).toBe(scenery);
  press('KeyP');
  expect(played[0].scenery).toEqual(scenery);
  expect(author(undefined, storage).editor.level.scenery).toEqual(scenery);
  expect(readForEditing(textOf(editor.level))).toMatchObject({ level: editor.level, problems: [] });
  editor.change(withoutArt);
  press('KeyP', 'Ctrl+KeyZ');
  expect(played[1].scenery).toBeUndefined();
  expect(session.editor.level.scenery).toBe(scenery);
});

test('art stays on its tiles when the grid grows or is cut, and nothing else in it moves', () => {
  const { editor } = author(DRAWN);
  resizeTo(editor, { left: -3, top: 1, right: 40, bottom: 4 });
  expect(editor.level.scenery).toEqual({ ...scenery, origin: [3, -1] });
  expect(check(editor.level).findings).toEqual([]);
  resizeTo(editor, { left: 3, top: -1, right: 20, bottom: 4 });
  expect(editor.level.scenery).toEqual(scenery);
});

test('the live check is sent no art, and a pack’s files only once', () => {
  const sent = [];
  const worker = new EventTarget();
  vi.stubGlobal(
    'Worker',
    class {
      addEventListener = worker.addEventListener.bind(worker);
      postMessage = (message) => sent.push(JSON.stringify(message));
    },
  );
  const checkSoon = liveChecker(() => undefined);
  const pack = setIn(addMission(startPack(DRAWN), DRAWN), [PACK, 'files'], { 'tiles.png': PIXEL });
  for (const level of [DRAWN, pack, { ...pack, name: 'Renamed' }]) {
    checkSoon(level);
    worker.dispatchEvent(new MessageEvent('message', { data: [] }));
  }
  expect(sent.map((message) => message.split(PIXEL).length - 1)).toEqual([0, 1, 0]);
});

test.each([
  [undefined, [{ type: 'eliminate' }]],
  [[], [{ type: 'eliminate' }]],
  [[{ type: 'survive', seconds: 9 }], [{ type: 'survive', seconds: 9 }]],
])('an empty map with the objectives %j is filled with enemies in one step', (objectives, after) => {
  const level = { ...FIELD, objectives };
  const { editor, session, press } = author(level);
  expect(hasNobodyToFight(editor.level)).toBe(true);
  session.fillWithEnemies(1);
  expect(hasNobodyToFight(editor.level)).toBe(false);
  expect(check(editor.level)).toMatchObject({ findings: [], playable: { objectives: after } });
  press('Ctrl+KeyZ');
  expect(editor.level).toBe(level);
});

test.each([
  [{ grid }, /Mend the errors/],
  [{ grid: ['.'], entities: [{ kind: 'player', at: [0, 0] }] }, /no room/],
])('a map that cannot be filled says why', (level, why) => {
  const { editor, session } = author(level);
  session.fillWithEnemies(1);
  expect([editor.level, session.notices]).toEqual([level, [expect.stringMatching(why)]]);
});

const TMX = `<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
 <tileset firstgid="1" source="sets/dot.tsx"/>
 <layer name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
</map>`;
const FILES = {
  'yard.tmx': TMX,
  'sets/dot.tsx': '<tileset tilewidth="1" tileheight="1"><image source="dot.png" width="1" height="1"/></tileset>',
  'sets/dot.png': Buffer.from(PIXEL, 'base64'),
};
const having = (...paths) => ({ readFile: (path) => (paths.includes(path) ? Buffer.from(FILES[path]) : undefined) });

test('a .tmx says which files it lacks, and opens with its art once it has them', () => {
  expect(readForEditing(TMX, having()).missing).toEqual(['sets/dot.tsx']);
  expect(readForEditing(TMX, having('sets/dot.tsx')).missing).toEqual(['sets/dot.png']);
  const { level, missing } = readForEditing(TMX, having(...Object.keys(FILES)));
  expect([missing, level.grid, level.scenery.images]).toEqual([[], ['#.'], scenery.images]);
});

test('a broken .tmx can be mended as text', () => {
  const broken = TMX.replace('</layer>', '');
  expect(readForEditing(broken)).toMatchObject({ level: null, text: broken, problems: [{ line: 4 }] });
});

test('a level that names a map opens as one that needs no other file', () => {
  const { level, namesMap } = readForEditing('{ "map": "yard.tmx", "name": "Yard" }', having(...Object.keys(FILES)));
  expect([namesMap, level.map]).toEqual([true, undefined]);
  expect(check(level).playable).toMatchObject({ name: 'Yard', grid: ['#.'], scenery: level.scenery });
});

test('an image that is dropped while a map is being opened joins it, and another map replaces it', () => {
  const { session } = author();
  const dropped = (name) => {
    session.openFiles([new File([], name)]);
    return session.dialog.files.map((file) => file.name);
  };
  expect(['a.tmx', 'dot.png', 'b.tmx'].map(dropped)).toEqual([['a.tmx'], ['a.tmx', 'dot.png'], ['b.tmx']]);
});
