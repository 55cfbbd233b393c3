import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { writeLevel } from '../../src/level/writeLevel.ts';
import { PACK_LIMITS } from '../../src/pack/limits.ts';
import { readReplay } from '../../src/replay/file.ts';
import { loadPack, scene } from '../../src/testing/index.ts';
import { onDisk, png, read } from './support.ts';
import { MANIFEST, room, SQUARE, TWO_ROOMS } from './twoRooms.ts';

const changed = (manifest, files = {}) => read({ ...TWO_ROOMS, 'pack.json': { ...MANIFEST, ...manifest }, ...files });
const wardenIn = (level) => compileCatalog(level).units.byKind.get('warden');
const withPicture = (bytes) => changed({}, { 'art/warden.svg': bytes });
const WAV = 'RIFF\0\0\0\0WAVEfmt ';

describe('a mission', () => {
  test('comes out whole, and loads again with nothing of the pack', () => {
    const { pack, levels, problems } = read({ ...TWO_ROOMS, 'notes.txt': 'private' });
    expect(problems).toEqual([]);
    expect(pack.missions).toMatchObject([{ id: 'one' }, { id: 'rooms/two', par: 60 }]);
    expect([...pack.files.keys()].sort()).toEqual(Object.keys(TWO_ROOMS).sort());
    expect(levels[1].looks).toEqual({ warden: { image: `data:image/svg+xml;base64,${btoa(SQUARE)}`, size: 2 } });
    expect(readLevel(writeLevel(levels[1]))).toMatchObject({ level: levels[1], problems: [] });
  });

  test('changes a shared kind or faction for itself alone', () => {
    const own = { content: { units: { Warden: { armor: { torso: 7 } } } }, factions: { cartel: { hostile: [] } } };
    const factions = { cartel: { name: 'The Cartel', hostile: ['squad'] } };
    const { levels } = changed({ factions }, { 'one.json': room('Hall', own) });
    expect(wardenIn(levels[0])).toMatchObject({ hp: 321, look: 'knight', armor: { head: 9, torso: 7 } });
    expect(wardenIn(levels[1]).armor.torso).not.toBe(7);
    expect(levels.map((level) => compileCatalog(level).factions.byKind.get('cartel'))).toMatchObject([
      { name: 'The Cartel', side: 'neutral' },
      { name: 'The Cartel', side: 'enemy' },
    ]);
  });

  test.each([
    ['warden', { hp: 321, look: 'knight' }],
    ['rifleman', { picture: 'rifleman' }],
  ])('whose own warden extends %s starts from that', (parent, expected) => {
    const content = { units: { warden: { extends: parent } } };
    expect(wardenIn(changed({}, { 'one.json': room('Hall', { content }) }).levels[0])).toMatchObject(expected);
  });

  test('holds only the pictures and sounds that it can use', () => {
    const image = 'art/warden.svg';
    const { levels } = changed(
      { looks: { warden: { image }, spare: { image }, barrel: { image } }, sounds: { bell: 'bell.wav' } },
      {
        'bell.wav': WAV,
        'one.json': room('Hall', { triggers: [{ when: { seconds: 1 }, do: [{ sound: 'bell' }] }] }),
        'rooms/two.json': room('Vault', { looks: { mine: { image } } }),
      },
    );
    expect(levels.map(({ looks }) => Object.keys(looks).join())).toEqual(['warden,barrel', 'warden,barrel,mine']);
    expect(levels.map(({ sounds }) => sounds)).toEqual([{ bell: `data:audio/wav;base64,${btoa(WAV)}` }, undefined]);
  });

  test('may be a Tiled map that places shared kinds', () => {
    const objects = ['player', 'warden'].map((type, x) => ({ id: x + 1, type, point: true, x: x * 32 + 8, y: 8 }));
    const ground = { type: 'tilelayer', name: 'ground', width: 4, height: 4, data: Array(16).fill(1) };
    const layers = [ground, { type: 'objectgroup', name: 'things', objects }];
    const map = {
      type: 'map',
      orientation: 'orthogonal',
      width: 4,
      height: 4,
      tilewidth: 16,
      tileheight: 16,
      layers,
      tilesets: [],
    };
    const { levels } = changed({ missions: 'yard.tmj' }, { 'yard.tmj': map });
    expect(levels[0].entities.map(({ kind }) => kind)).toEqual(['player', 'warden']);
  });

  test('with all that it may hold has a replay that opens, with its pictures', () => {
    const noise = () => Buffer.concat([png(9, 9), randomBytes(PACK_LIMITS.embeddedBytes / 2 - 100)]);
    const looks = { warden: { image: 'a.png' }, barrel: { image: 'b.png' } };
    const { folder, around } = onDisk({
      ...TWO_ROOMS,
      'pack.json': { ...MANIFEST, looks },
      'a.png': noise(),
      'b.png': noise(),
    });
    scene(loadPack(folder).mission('two')).seconds(1).saveReplay(join(around, 'run'));
    const { replay } = readReplay(readFileSync(join(around, 'run')), 'run');
    expect(Object.keys(replay.recording.level.looks)).toEqual(['warden', 'barrel']);
    expect(replay.track.chapters).not.toEqual([]);
  });
});

test('pack.json is read as forgivingly as a level', () => {
  const typed = `\uFEFF// mine
    { "Name": "Two rooms", "description": "In and out.", "CONTENT": " .\\\\Kinds.json",
      "missions": ["./one.json", { "Level": "rooms\\\\two.json", "par": "60" },],
      "looks": { "Warden": { "image": "Art/Warden.SVG", "size": 2 } } }`;
  const { pack, problems } = read({ ...TWO_ROOMS, 'pack.json': typed });
  expect(problems).toEqual([]);
  expect(pack.missions).toEqual(read(TWO_ROOMS).pack.missions);
});

describe('a problem names the file, the line and the fix', () => {
  const kinds = (warden) => ({ 'kinds.json': { units: { warden } } });
  test.each([
    [{}, { 'one.json': room('Hall', { legend: { w: 'wardn' } }) }, /^one.json:\d+:\d+: error: .*did you mean "warden"/],
    [{}, kinds({ extends: 'knigt' }), /^kinds.json:4:15: error: .*did you mean "knight"/],
    [{}, kinds({ sidearm: 'rifle' }), /^kinds.json:4:15: error: a sidearm is/],
    [{}, { 'kinds.json': '{\n"units": {' }, /^kinds.json:2:\d+: error:/],
    [
      { content: { units: { warden: { extends: 'warden' } } } },
      {},
      /^pack.json:14:16: error: "extends" goes in a loop/,
    ],
    [
      { content: 'kind.json' },
      {},
      /^pack.json:11:13: error: "kind.json" is not in the pack; did you mean "kinds.json"/,
    ],
    [{ missions: ['one.json', 'room/two.json'] }, {}, /^pack.json:6:3: error: .*did you mean "rooms\/two.json"/],
    [{ missions: ['one.json', './one.json'] }, {}, /^pack.json:6:3: error: .*listed twice/],
    [{ missions: undefined }, {}, /^pack.json:1:1: error: the file needs "missions"/],
    [{ version: 2 }, {}, /^pack.json:\d+:\d+: error: this pack is version 2.*update Infight/],
    [{}, { 'pack.json': undefined }, /error: this folder has no pack.json/],
    [
      {
        missions: Array(201)
          .fill(0)
          .map((_, n) => `${n}`),
      },
      Object.fromEntries(
        Array(201)
          .fill(0)
          .map((_, n) => [n, room('')]),
      ),
      /the most is 200/,
    ],
  ])('%# is one error', (manifest, files, message) => {
    expect(changed(manifest, files)).toMatchObject({ pack: null, problems: [expect.stringMatching(message)] });
  });

  test('of a field in a kind that both the pack and the mission write', () => {
    const content = { units: { warden: { melee: 'rifle' } } };
    const { problems } = changed(
      { missions: ['one.json'] },
      { ...kinds({ sidearm: 'rifle' }), 'one.json': room('Hall', { content }) },
    );
    expect(problems).toEqual([
      expect.stringMatching(/^one.json:.*"melee"/),
      expect.stringMatching(/^kinds.json:4:15.*sidearm/),
    ]);
  });

  test('but a shared kind may name a unit that only one mission has', () => {
    const naming = (on) => ({
      content: { ...TWO_ROOMS['kinds.json'], items: { pill: { effects: [{ heal: 5, on }] } } },
    });
    const files = { 'one.json': room('Hall', { entities: [{ kind: 'player', at: [1, 1] }] }) };
    expect(changed(naming('w'), files).problems).toEqual([]);
    expect(changed(naming('nobody'), files).problems).toEqual([expect.stringMatching(/^pack.json.*unknown id/)]);
  });
});

describe('a picture', () => {
  test.each([
    [undefined, 'is not in the pack'],
    ['', 'is neither a PNG nor an SVG'],
    [SQUARE.slice(0, -4), 'is not a valid SVG'],
    [SQUARE.replace('/>', '>'), 'is not a valid SVG: Missing end tag for element rect (line 1, column'],
    [png(9, 9).subarray(0, 70), 'is cut short'],
  ])('that is missing or broken is one warning, and has a stand-in (%#)', (bytes, why) => {
    const { levels, problems } = withPicture(bytes);
    expect(problems).toEqual([
      expect.stringContaining(`pack.json:14:13: warning: the picture "art/warden.svg" ${why}`),
    ]);
    expect(levels[0].looks.warden.image).toBe('');
  });

  test('gets the namespace and the encoding that an image needs', () => {
    const typed = `\uFEFF<?xml version="1.0" encoding="UTF-16"?>${SQUARE.replace(/ xmlns=".*?"/, '')}`;
    expect(withPicture(Buffer.from(typed, 'utf16le')).levels).toEqual(read(TWO_ROOMS).levels);
  });

  test('is refused past a limit', () => {
    expect(withPicture(png(4096, 4096, PACK_LIMITS.assetBytes)).problems).toEqual([]);
    expect(withPicture(png(4097, 9)).problems).toEqual([expect.stringMatching(/error: .*4097 × 9 pixels, past/)]);
    expect(withPicture(png(9, 9, PACK_LIMITS.assetBytes + 1)).problems).toEqual([
      expect.stringMatching(/error: .*4.1 MB, past/),
    ]);
  });

  test.each([
    [png(9, 9, 1_100_000), '6.3 MB'],
    [png(4096, 4096), '100,663,296 pixels'],
  ])('counts toward what one mission may hold (%#)', (bytes, total) => {
    const looks = Object.fromEntries(
      ['warden', 'barrel', 'pistol', 'gas', 'key', 'loot'].map((name) => [name, { image: 'a.png' }]),
    );
    const { problems } = changed({ looks, missions: ['one.json'] }, { 'a.png': bytes });
    expect(problems).toEqual([expect.stringMatching(`^one.json:1:1: error: .* come to ${total}, past the limit`)]);
  });
});

describe('no path leaves the pack', () => {
  test.each([
    '../x.json',
    'a/../../x.json',
    '..\\x.json',
    '/x.json',
    'C:\\x.json',
    '\\\\host\\x.json',
    'https://example.com/x.json',
  ])('%s', (path) => {
    for (const manifest of [
      { missions: [path] },
      { content: path },
      { looks: { warden: { image: path } } },
      { sounds: { bell: path } },
    ])
      expect(changed(manifest).problems).toEqual([
        expect.stringMatching(/^pack.json:.* error: .* is not inside the pack/),
      ]);
  });

  test('by a link, though one within it is followed', () => {
    const { folder, around } = onDisk({ ...TWO_ROOMS, 'art/warden.svg': undefined, 'one.json': undefined });
    symlinkSync(join(folder, 'rooms/two.json'), join(folder, 'one.json'));
    expect(loadPack(folder).mission('one').name).toBe('Vault');
    writeFileSync(join(around, 'warden.svg'), SQUARE);
    symlinkSync(around, join(folder, 'art'));
    expect(() => loadPack(folder)).toThrow(/pack.json:14:13: error: .* a link to something outside the pack/);
  });
});
