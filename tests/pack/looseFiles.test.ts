import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelAmong } from '../../src/app/levels/fromFiles.ts';
import { packAmong } from '../../src/app/packs/fromFiles.ts';
import { LIMITS } from '../../src/level/limits.ts';
import { LooseFiles } from '../../src/pack/looseFiles.ts';
import { readPack } from '../../src/pack/readPack.ts';
import { writeZip } from '../../src/pack/zip.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Recorder } from '../../src/replay/recording.ts';
import { makeTrack } from '../../src/replay/track/makeTrack.ts';
import { TrackFrame } from '../../src/replay/track/trackFrame.ts';
import { Game } from '../../src/sim/game.ts';
import { bring } from '../../src/storage/pickedFiles.ts';

const FOLDER = 'levels/examples/garden/';
const GARDEN = readdirSync(FOLDER, { recursive: true })
  .filter((path) => path.includes('.'))
  .map((path) => [path.replaceAll('\\', '/'), readFileSync(FOLDER + path)]);
const MAP = readFileSync(`${FOLDER}garden.tmx`);

const filesOf = (entries, rename = (path) => path) => entries.map(([path, data]) => new File([data], rename(path)));
const zipOf = (entries) => new File([writeZip(new Map(entries))], 'maps.zip');
const drop = async (files, choices = {}) => ((await packAmong(files)) ?? levelAmong(files)).read(choices);

test.each([
  ['in their folders', () => filesOf(GARDEN, (path) => `/game/${path}`)],
  ['picked, with no folders', () => filesOf(GARDEN, (path) => path.split('/').at(-1).toUpperCase())],
  ['zipped', () => [zipOf(GARDEN.map(([path, data]) => [`game/${path}`, data]))]],
  ['beside a vast file', () => filesOf([['film.png', new Uint8Array(LIMITS.bytes + 1)], ...GARDEN])],
])('a level, its map and their art load %s', async (_, files) => {
  const { level } = await drop(files());
  expect(level.name).toBe('The Garden');
  expect(level.scenery.images).toHaveLength(4);
  expect((await bring(files())).name).toMatch(/garden\.json$/i);
});

test('a missing image is named', async () => {
  const { level, problems } = await drop(filesOf(GARDEN.filter(([path]) => !path.endsWith('ground.png'))));
  expect(level.scenery).toBeUndefined();
  expect(problems).toContainEqual(expect.stringMatching(/"art\/ground.png" was not found/));
});

test('of several maps the first is played, and another can be chosen', async () => {
  const others = { 'data.json': '{ "layers": [] }', 'backups/a.ldtk': '{}', 'b/10.tmx': MAP, 'b/2.tmx': MAP };
  const zip = [zipOf(Object.entries(others))];
  const first = await drop(zip);
  expect(first).toMatchObject({ name: 'b/2.tmx', offer: { files: ['b/2.tmx', 'b/10.tmx'] } });
  expect(first.problems[0]).toMatch(/first of 2 maps/);
  expect((await drop(zip, { file: 'b/10.tmx' })).level.name).toBe('10');
});

test('a zip with neither a pack nor a map says what it lacks', async () => {
  expect((await drop([zipOf([['notes.json', '{}']])])).problems).toEqual([expect.stringMatching(/no pack\.json/)]);
});

test('a reference leads to its own file, or else to the namesake whose path is most like it', () => {
  const paths = ['maps/a.tmx', 'day/t.png', 'moved/night/t.png', 'maps/t.png'];
  const read = new LooseFiles(paths, (path) => path).readerFor('maps/a.tmx');
  expect(['t.png', '../day/t.png', '../../night/T.png', 'u.png'].map(read)).toEqual([
    'maps/t.png',
    'day/t.png',
    'moved/night/t.png',
    undefined,
  ]);
});

test("a pack keeps the files of a mission's art, and a replay of it shows the art", () => {
  const manifest = ['pack.json', JSON.stringify({ missions: ['one/garden.json'] })];
  const files = [manifest, ...GARDEN.map(([path, data]) => [`one/${path}`, data])];
  const { pack } = readPack(writeZip(new Map(files)));
  expect([...pack.files.keys()].sort()).toEqual(files.map(([path]) => path).sort());

  const { level } = pack.missions[0];
  const recording = new Recorder(new Game(level, 1)).recording();
  const { replay } = readReplay(writeReplay(recording, makeTrack(recording).track), 'run');
  expect(level.scenery.layers.length).toBeGreaterThan(0);
  expect(new TrackFrame(replay.track).level.scenery).toEqual(level.scenery);
});
