import { expect, test } from 'vitest';
import { fieldAt } from '../../src/editor/forms/props.ts';
import { resizeTo } from '../../src/editor/handles.ts';
import { addAsset, embeddedUrl } from '../../src/editor/model/assets.ts';
import { check } from '../../src/editor/model/check.ts';
import { changeId, offersOf } from '../../src/editor/model/ids.ts';
import { kindsIn, removeKind, renameKind } from '../../src/editor/model/kinds.ts';
import { marksOf } from '../../src/editor/model/marks.ts';
import { readForEditing } from '../../src/editor/model/opening.ts';
import { levelSchema } from '../../src/level/schema.ts';
import { author, MemoryStorage, SVG } from './support.ts';

const ROOMS = {
  grid: ['#########', '#...+...#', '#...#...#', '#########'],
  entities: [
    { kind: 'player', at: [1, 1] },
    { kind: 'rifleman', at: [6, 2] },
  ],
};

/** Names each thing in every way that there is. */
const HEIST = {
  name: 'Heist',
  ...ROOMS,
  entities: [
    ROOMS.entities[0],
    { kind: 'warden', id: 'boss', at: [6, 2], grenades: { 'spore-bomb': 1 } },
    { kind: 'key', id: 'pass', at: [2, 2] },
  ],
  objectives: [
    { type: 'protect', ids: ['boss'] },
    { type: 'collect', ids: ['pass'], id: 'loot', hidden: true },
  ],
  triggers: [
    {
      when: { all: [{ spotted: 'boss' }, { not: { any: [{ enter: [5, 1, 2, 2], unit: 'boss' }, { use: [3, 1] }] } }] },
      do: [{ say: 'Halt', by: 'boss' }, { change: 'boss', to: { faction: 'cartel' } }, { reveal: 'loot' }],
    },
    {
      when: { collect: 'pass' },
      do: [{ cloud: 'spores', at: [5, 2] }, { close: [4, 1] }, { spawn: { kind: 'warden', at: [7, 1] } }],
    },
  ],
  locks: [{ at: [4, 1], key: 'pass' }],
  content: {
    grenades: { 'spore-bomb': { effects: [{ cloud: 'spores' }, { damage: 1, on: 'boss' }] } },
    units: { warden: { faction: 'cartel', look: 'mask' }, chief: { extends: 'warden' } },
    statuses: { venom: { eachTurn: [{ noise: 3, at: [1, 2] }, { sound: 'hiss' }] } },
    clouds: { spores: { inside: [{ status: 'venom', seconds: 1 }], spares: ['cartel'] } },
  },
  factions: { cartel: { hostile: ['squad'] }, police: { hostile: ['cartel'] } },
  looks: { mask: { image: 'data:image/svg+xml,<svg/>' } },
  sounds: { hiss: 'data:audio/wav;base64,AAAA' },
};

const replaced = (from, to) => JSON.parse(JSON.stringify(HEIST).replaceAll(`"${from}"`, `"${to}"`));

test('the level that these tests change has no problem', () => expect(check(HEIST).findings).toEqual([]));

test.each([
  ['boss', ['entities', 1, 'id']],
  ['pass', ['entities', 2, 'id']],
  ['loot', ['objectives', 1, 'id']],
])('all that names %s follows its new id', (id, path) => {
  expect(changeId(HEIST, path, 'other')).toEqual(replaced(id, 'other'));
});

test.each([
  'content.units.warden',
  'content.grenades.spore-bomb',
  'content.statuses.venom',
  'content.clouds.spores',
  'factions.cartel',
  'looks.mask',
  'sounds.hiss',
])('all that names %s follows its new name, and is flagged once it is removed', (dotted) => {
  const path = dotted.split('.');
  expect(renameKind(HEIST, path, 'other')).toEqual(replaced(path.at(-1), 'other'));
  const without = removeKind(HEIST, path);
  expect(check(without).findings).toContainEqual(
    expect.objectContaining({ message: expect.stringMatching(`unknown.* "${path.at(-1)}"`) }),
  );
  expect(readForEditing(JSON.stringify(without)).level).toEqual(without);
});

test('renaming a change to one of the game’s kinds leaves those who use the game’s alone', () => {
  const level = { ...ROOMS, content: { units: { rifleman: { hp: 5 } } } };
  expect(renameKind(level, ['content', 'units', 'rifleman'], 'weakling').entities).toEqual(ROOMS.entities);
});

test('a deleted unit is flagged wherever it was named, and no other unit takes its id', () => {
  const { editor, press } = author({ ...ROOMS, entities: [...ROOMS.entities, { kind: 'rifleman', at: [7, 2] }] });
  const enter = (path, value) => fieldAt(editor, path, levelSchema, '').onChange(value);
  enter(['triggers', 0], { when: { not: { down: offersOf(editor.level, 'unit')[1].id } }, do: [] });
  expect(editor.level.entities.map(({ id }) => id)).toEqual([undefined, 'rifleman-1', undefined]);
  editor.select([1]);
  press('Delete');
  enter(['name'], 'Still broken');
  expect(check(editor.level).findings).toMatchObject([{ path: ['triggers', 0, 'when', 'not', 'down'] }]);
});

test('every place is on the map, can be dragged, and stays on its tile when the grid grows', () => {
  const places = ({ level }) => marksOf(level).map(({ at }) => at.join());
  const { editor, drag, press } = author(HEIST);
  expect(places(editor)).toEqual(['5,1', '3,1', '5,2', '4,1', '7,1', '4,1', '1,2']);
  resizeTo(editor, { left: -1, top: -2, right: 8, bottom: 3 });
  expect(places(editor)).toEqual(['6,3', '4,3', '6,4', '5,3', '8,3', '5,3', '2,4']);
  expect(check(editor.level).findings).toEqual([]);

  press('Ctrl+KeyZ', 'KeyV');
  drag([
    [5, 1],
    [6, 1],
  ]);
  expect(editor.level.triggers[0].when.all[1].not.any[0].enter).toEqual([6, 1, 2, 2]);
  drag([
    [1, 2],
    [3, 2],
  ]);
  expect([editor.tab, editor.level.content.statuses.venom.eachTurn[0].at]).toEqual(['kinds', [3, 2]]);
  // A lock and an effect share this tile.
  editor.show(['triggers', 1]);
  drag([
    [4, 1],
    [4, 2],
  ]);
  expect([editor.level.triggers[1].do[1], editor.level.locks]).toEqual([{ close: [4, 2] }, HEIST.locks]);
});

test('two clicks lock a door and put down its key, and two more wire a switch', () => {
  const { editor, drag, press } = author(ROOMS);
  press('KeyK');
  drag([[4, 1]]);
  for (const unfit of [
    [0, 0],
    [6, 2],
  ])
    drag([unfit]);
  drag([[2, 2]]);
  press('KeyK');
  drag([[4, 2]]);
  drag([[2, 2]]);
  press('KeyU');
  drag([[3, 0]]);
  drag([[4, 2]]);
  expect(editor.level).toEqual({
    grid: ROOMS.grid.with(2, '#...+...#'),
    entities: [...ROOMS.entities, { kind: 'key', id: 'key-1', at: [2, 2] }],
    locks: [
      { at: [4, 1], key: 'key-1' },
      { at: [4, 2], key: 'key-1' },
    ],
    triggers: [{ when: { use: [3, 0] }, do: [{ open: [4, 2] }] }],
  });
  expect(check(editor.level).findings).toEqual([]);
  press('KeyK');
  drag([[4, 1]], { erases: true });
  expect(editor.level.locks).toEqual([{ at: [4, 2], key: 'key-1' }]);
});

test('a picked picture is named after its file, and is offered as a look', async () => {
  const url = await embeddedUrl(new File([SVG], 'Big Boss.svg'), 'looks');
  const { level } = addAsset(ROOMS, ['looks'], 'Big Boss.svg', url);
  expect(addAsset(level, ['looks'], 'Big Boss.png', url).name).toBe('big-boss-2');
  expect(kindsIn(level, 'items looks')).toContain('big-boss');
  expect(check(level)).toMatchObject({ findings: [], playable: { looks: { 'big-boss': { image: url } } } });
});

test.each([
  ['looks', 'plain words', /a\.bin is neither a PNG nor an SVG/],
  ['sounds', SVG, /a\.bin is not a WAV/],
  ['sounds', new Uint8Array(5_000_000), /a\.bin is 4\.8 MB, past the limit/],
])('a file that will not do for %s is refused with the reason', (sort, content, reason) =>
  expect(embeddedUrl(new File([content], 'a.bin'), sort)).rejects.toThrow(reason),
);

test('a draft that its sounds make too large says so, and keeps the work in the tab', () => {
  const storage = Object.assign(new MemoryStorage(), { room: 1000 });
  const { editor, session } = author(ROOMS, storage);
  editor.change((level) => ({ ...level, sounds: { long: `data:audio/wav;base64,${'A'.repeat(5_200_000)}` } }));
  session.save();
  expect(session.status).toBe('failed');
  expect(session.notices).toContainEqual(expect.stringMatching(/pictures and sounds come to 3\.8 MB/));
  editor.change((level) => ({ ...level, name: 'Later' }));
  const { draft } = session;
  session.load(ROOMS);
  session.openDraft(draft);
  expect(editor.level.name).toBe('Later');
  editor.change((level) => removeKind(level, ['sounds', 'long']));
  session.save();
  expect([session.status, session.notices]).toEqual(['saved', []]);
});
