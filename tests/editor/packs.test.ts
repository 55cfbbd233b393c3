import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fieldAt } from '../../src/editor/forms/props.ts';
import { addAsset } from '../../src/editor/model/assets.ts';
import { catalogOf } from '../../src/editor/model/cast.ts';
import { findingsFor } from '../../src/editor/model/check.ts';
import { offersOf } from '../../src/editor/model/ids.ts';
import { kindsIn, removeKind, renameKind } from '../../src/editor/model/kinds.ts';
import { addMission, moveMission, removeMission, startPack } from '../../src/editor/model/missions.ts';
import { PACK, packOf, SHARED } from '../../src/editor/model/pack.ts';
import { filesOfPack } from '../../src/editor/model/packExport.ts';
import { readPackForEditing } from '../../src/editor/model/packOpening.ts';
import { STARTER } from '../../src/editor/model/starter.ts';
import { packAmong } from '../../src/editor/pickedPack.ts';
import { levelSchema } from '../../src/level/schema.ts';
import { readPack } from '../../src/pack/readPack.ts';
import { openZip, writeZip } from '../../src/pack/zip.ts';
import { author, MemoryStorage, SVG } from './support.ts';

const mission = (name, more = '') => `{ "name": "${name}", "grid": ["#####", "#...#", "#####"], ${more}
  "entities": [{ "kind": "player", "at": [1, 1] }, { "kind": "warden", "at": [3, 1] }] }`;

const FILES = {
  'pack.json': `{ "name": "Job", "author": "Ann", "content": "kinds.json", "factions": { "cartel": { "hostile": ["squad"] } },
    "missions": ["vault.json", { "level": "maps/roof.json", "par": 90, "music": "slow" }],
    "looks": { "mask": { "image": "art/mask.svg", "size": 2, "by": "Bo" } } }`,
  'kinds.json': '{ "units": { "warden": { "faction": "cartel", "look": "mask", "note": "tough" } } }',
  'vault.json': mission('Vault', '"todo": [1],'),
  'maps/roof.json': mission(
    'Roof',
    '"triggers": [{ "when": { "seconds": 1 }, "do": [{ "spawn": { "kind": "Warden", "at": [2, 1] } }] }],',
  ),
  'art/mask.svg': SVG,
  'README.txt': 'Ünïcode',
};

const zipOf = (files) => writeZip(new Map(Object.entries(files)));
const opening = (files) => readPackForEditing(openZip(zipOf(files)), 'job.zip');
const editing = (files = FILES, storage?) => author(opening(files).level, storage);
const exported = ({ level }) =>
  Object.fromEntries(
    Object.entries(unzipSync(writeZip(filesOfPack(level)))).map(([path, data]) => [path, strFromU8(data)]),
  );
const enter = (editor, path, value) => fieldAt(editor, path, levelSchema, '').onChange(value);
const titles = (files) => readPack(zipOf(files)).pack.missions.map(({ level }) => level.name);

test('a pack that is only looked through is exported byte for byte', () => {
  const files = { ...FILES, 'vault.json': `// mine\n${FILES['vault.json']}` };
  const { editor, press } = editing(files);
  press('Period', 'Period');
  expect([editor.level.name, editor.canUndo]).toEqual(['Roof', false]);
  expect(exported(editor)).toEqual(files);
  expect(opening(files).notes).toEqual([expect.stringMatching(/vault\.json: its comments/)]);
  expect(opening(FILES).notes).toEqual([]);
});

test('a changed file keeps its unknown keys, and no other file changes', () => {
  const { editor } = editing();
  enter(editor, ['name'], 'Safe');
  enter(editor, [...SHARED, 'content', 'units', 'warden', 'hp'], 7);
  enter(editor, [PACK, 'missions', 0, 'entry', 'par'], 60);
  const files = exported(editor);
  const before = (path) => JSON.parse(FILES[path]);
  expect(files).toEqual({
    ...FILES,
    'pack.json': files['pack.json'],
    'kinds.json': files['kinds.json'],
    'vault.json': files['vault.json'],
  });
  expect(JSON.parse(files['vault.json'])).toEqual({ ...before('vault.json'), name: 'Safe' });
  expect(JSON.parse(files['kinds.json']).units.warden).toEqual({ ...before('kinds.json').units.warden, hp: 7 });
  const missions = before('pack.json').missions.with(0, { level: 'vault.json', par: 60 });
  expect(JSON.parse(files['pack.json'])).toEqual({ ...before('pack.json'), missions });
});

test('a mission is drawn and play-tested with all that is shared, as the exported pack plays it', () => {
  const { editor, press, played } = editing();
  enter(editor, ['content', 'units', 'warden'], { hp: 9 });
  const catalog = catalogOf(editor.level);
  expect(catalog.units.byKind.get('warden')).toMatchObject({ hp: 9, faction: 'cartel', picture: 'mask' });
  expect(catalog.pictures.get('mask').image).toMatch(/^data:image\/svg/);
  press('KeyP');
  expect(played).toEqual([readPack(zipOf(exported(editor))).pack.missions[0].level]);
});

test('missions are added, reordered, renamed and removed, and undo takes back each in the mission it was in', () => {
  const { editor, press } = editing();
  editor.change((level) => addMission(level, { ...STARTER, name: 'Vault' }));
  editor.change((level) => moveMission(level, 2, 0));
  enter(editor, ['name'], 'Lobby');
  press('Period', 'Period');
  enter(editor, [PACK, 'missions', 2, 'entry', 'level'], 'top.json');
  expect(titles(exported(editor))).toEqual(['Lobby', 'Vault', 'Roof']);
  editor.change((level) => removeMission(level, 1));
  const { 'vault.json': _, 'maps/roof.json': roof, ...kept } = FILES;
  expect(Object.keys(exported(editor)).sort()).toEqual([...Object.keys(kept), 'top.json', 'vault-2.json'].sort());
  expect(exported(editor)['top.json']).toBe(roof);
  press('Ctrl+KeyZ', 'Ctrl+KeyZ', 'Ctrl+KeyZ');
  expect([packOf(editor.level).open, editor.level.name]).toEqual([0, 'Vault']);
  press('Ctrl+KeyZ', 'Ctrl+KeyZ');
  expect(exported(editor)).toEqual(FILES);
});

test('a shared kind’s new name is followed in every mission, and its removal is flagged in all', () => {
  const { editor } = editing();
  const path = [...SHARED, 'content', 'units'];
  editor.change((level) => renameKind(level, [...path, 'warden'], 'chief'));
  expect(JSON.stringify(exported(editor))).not.toMatch(/warden/i);
  expect(readPack(zipOf(exported(editor))).pack.missions).toHaveLength(2);
  editor.change((level) => removeKind(level, [...path, 'chief']));
  expect(findingsFor(editor.level).filter(({ message }) => message.includes('chief'))).toMatchObject([
    { severity: 'error', path: ['entities', 1, 'kind'] },
    { mission: 1 },
  ]);
});

test('a fault in what is shared leads to its form, and what is shared cannot name a mission’s own', () => {
  const { editor } = editing();
  const path = [...SHARED, 'content', 'units', 'warden', 'weapon'];
  enter(editor, ['content', 'weapons', 'club'], {});
  expect(kindsIn(editor.level, 'weapons')).toContain('club');
  expect(kindsIn(editor.level, 'weapons', path)).not.toContain('club');
  enter(editor, path, 'club');
  expect(findingsFor(editor.level)[0]).toMatchObject({ severity: 'error', path });
});

test('a unit that a shared kind names gets its id', () => {
  const { editor } = editing();
  const { id } = offersOf(editor.level, 'unit')[1];
  enter(editor, [...SHARED, 'content', 'items', 'charm', 'effects', 0], { heal: 1, on: id });
  expect(editor.level.entities[1]).toMatchObject({ kind: 'warden', id: 'warden-1' });
});

test('a pack is started from a level, and a shared picture becomes a file of it', () => {
  const { editor } = author(STARTER);
  const image = `data:image/svg+xml;base64,${btoa(SVG)}`;
  editor.change(startPack);
  editor.change((level) => addAsset(level, [...SHARED, 'looks'], 'mask.svg', image).level);
  enter(editor, ['entities', 1, 'look'], 'mask');
  const files = exported(editor);
  expect(Object.keys(files).sort()).toEqual(['art/mask.svg', 'my-level.json', 'pack.json']);
  expect(readPack(zipOf(files))).toMatchObject({
    problems: [],
    pack: { missions: [{ level: { looks: { mask: { image } } } }] },
  });
});

test('a mission that cannot be read stays in the pack, and a changed map is kept beside its level', () => {
  const map = JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 1, tilewidth: 8, tileheight: 8, tilesets: [] },
    layers: [
      { type: 'tilelayer', name: 'walls', width: 3, height: 1, data: [1, 0, 0] },
      { type: 'objectgroup', name: 'units', objects: [{ id: 1, type: 'player', x: 12, y: 4, point: true }] },
    ],
  });
  const files = {
    'pack.json': '{ "missions": ["bad.json", { "level": "yard.tmj", "par": 9 }] }',
    'bad.json': '{ "grid": [',
    'yard.tmj': map,
  };
  const { editor, press } = editing(files);
  press('Comma');
  expect(exported(editor)).toEqual(files);
  enter(editor, ['name'], 'Yard');
  expect(exported(editor)).toMatchObject({ 'bad.json': files['bad.json'], 'yard.tmj': map });
  expect(JSON.parse(exported(editor)['pack.json']).missions).toEqual(['bad.json', { level: 'yard.json', par: 9 }]);
  expect(removeMission(editor.level, 1)).toBe(editor.level);
});

test.each([
  ['no pack.json', { 'a.json': '{}' }, /no pack\.json/],
  ['a broken pack.json', { 'pack.json': '{ "missions": [' }, /pack\.json:1/],
  ['a broken file of kinds', { ...FILES, 'kinds.json': '{ "units": ' }, /kinds\.json:1/],
])('a zip with %s is not opened, and the reason is given', (_, files, reason) => {
  expect(opening(files)).toMatchObject({ level: null, notes: expect.arrayContaining([expect.stringMatching(reason)]) });
});

test('a picked folder opens like its zip, and a level is no pack', async () => {
  const picked = Object.entries(FILES).map(([path, text]) =>
    Object.assign(new File([text], path.split('/').at(-1)), { webkitRelativePath: `job/${path}` }),
  );
  const { source, title } = await packAmong(picked);
  expect(readPackForEditing(source, title).level).toEqual(opening(FILES).level);
  expect(await packAmong([new File([FILES['vault.json']], 'pack.json')])).toBeUndefined();
});

test('work on a pack is there after a reload, at the same mission', () => {
  const storage = new MemoryStorage();
  const { editor, session, press } = editing(FILES, storage);
  enter(editor, ['name'], 'Safe');
  press('Period');
  session.save();
  const reloaded = author(undefined, storage);
  expect(reloaded.session.drafts.list()).toMatchObject([{ name: 'Job (pack)' }]);
  expect([reloaded.editor.level.name, exported(reloaded.editor)]).toEqual(['Roof', exported(editor)]);
});

test('a pack’s draft of version 1 opens', () => {
  const storage = new MemoryStorage();
  storage.setItem('infight.draft.old', readFileSync(new URL('fixtures/pack-draft-1.json', import.meta.url), 'utf8'));
  const files = exported(author(undefined, storage).editor);
  expect([titles(files), files['README.txt']]).toEqual([['Safe', 'Roof'], FILES['README.txt']]);
});
