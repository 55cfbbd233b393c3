import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeZip } from '../../src/pack/zip.ts';
import { BOX, CORNER, CORNER_GRID, tiled, tileLayer } from '../formats/maps.ts';
import { DUEL, folderWith, infight, play, ROOT } from './support.ts';

/** Sends a path and Host header exactly as given, which `fetch` would tidy. */
async function statusOf(url, path, host = url.host) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers: { host } }), 'response');
  response.resume();
  return response.statusCode;
}

const mapWith = (...sources) =>
  tiled([tileLayer('Walls', BOX)], { tilesets: sources.map((source) => ({ firstgid: 1, source })) });

test('serves the game on a free port of loopback, and says when a given one is taken', async () => {
  const [first, second] = [await play('.'), await play('.')];
  expect(first.url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(second.url.port).not.toBe(first.url.port);
  const page = await (await fetch(first.url)).text();
  const script = await fetch(new URL(page.match(/src="(.*?\.js)"/)[1], first.url));
  expect(script.headers.get('content-type')).toMatch(/javascript/);
  expect(infight('.', 'play', '--no-open', '--port', first.url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already in use/),
  });
});

test.each(['a.json', 'двор #1 & 100%.json'])('serves the level %s where its URL says', async (name) => {
  const { url, levelUrl } = await play(folderWith({ [name]: DUEL }), name, '--port', '0');
  expect(url.search).toMatch(/^\?level=live\/[^/]+$/);
  expect(await (await fetch(levelUrl)).json()).toEqual(DUEL);
});

test("serves a map's own files and no others", async () => {
  const tileset = { type: 'tileset', name: 'Stone' };
  const folder = folderWith({
    'maps/a.tmj': mapWith('../sets/[a] b.json', 'private.json'),
    'sets/[a] b.json': tileset,
    'maps/private.json': { note: 'not a tileset' },
    'maps/other.tsj': tileset,
  });
  const { url, levelUrl } = await play(folder, 'maps/a.tmj', '--port', '0');
  const tilesetUrl = new URL('../sets/[a] b.json', levelUrl);
  expect(tilesetUrl.pathname).toMatch(/^\/live\//);
  expect(await (await fetch(tilesetUrl)).json()).toEqual(tileset);
  const outside = [
    '/../node/cli.js',
    '/%2e%2e/node/cli.js',
    '/assets/..%2f..%2fnode/cli.js',
    '/..\\node\\cli.js',
    '/%00',
  ];
  for (const path of ['/live/maps/private.json', '/live/maps/other.tsj', ...outside])
    expect(await statusOf(url, path), path).toBe(404);
  expect(await statusOf(url, '/%')).toBe(400);
  expect(await statusOf(url, levelUrl.pathname, 'example.invalid')).toBe(403);
  expect(await statusOf(url, levelUrl.pathname, `localhost:${url.port}`)).toBe(200);
});

test('serves what --walls chooses', async () => {
  const folder = folderWith({ 'a.tmj': tiled([tileLayer('Walls', BOX), tileLayer('Rocks', CORNER)]) });
  const { levelUrl } = await play(folder, 'a.tmj', '--walls', 'Rocks', '--port', '0');
  expect((await (await fetch(levelUrl)).json()).grid).toEqual(CORNER_GRID);
});

test('serves a broken level, and tells the page of each save', async () => {
  const folder = folderWith({ 'a.json': '{ "grid": ' });
  const { url, levelUrl, said } = await play(folder, 'a.json', '--port', '0');
  await expect.poll(said).toMatch(/^a.json:1:\d+: error/);
  expect(await (await fetch(levelUrl)).text()).toBe('{ "grid": ');

  const ask = async (headers) => (await fetch(new URL('live-events', url), { headers })).text();
  const saveByRename = async (name, file) => {
    const since = { 'last-event-id': /^id: (.*)/m.exec(await ask())[1] };
    expect(await ask(since)).toContain('event: unchanged');
    writeFileSync(join(folder, 'new'), JSON.stringify(file));
    renameSync(join(folder, 'new'), join(folder, name));
    await expect.poll(() => ask(since), { timeout: 10_000 }).not.toContain('event: unchanged');
  };
  for (const level of [DUEL, mapWith('late.tsj')]) {
    await saveByRename('a.json', level);
    expect(await (await fetch(levelUrl)).json()).toEqual(level);
  }
  await saveByRename('late.tsj', { type: 'tileset' });
  expect(await (await fetch(new URL('late.tsj', levelUrl))).json()).toEqual({ type: 'tileset' });
});

test('serves a replay whatever its name, and again when it is recorded anew', async () => {
  const folder = folderWith({ 'duel.json': DUEL });
  const record = (ticks) => {
    infight(folder, 'simulate', 'duel.json', '--ticks', ticks, '--record', 'run.json');
    return readFileSync(join(folder, 'run.json'));
  };
  const first = record('10');
  const { levelUrl, said } = await play(folder, 'run.json', '--port', '0');
  const served = async () => Buffer.from(await (await fetch(levelUrl)).arrayBuffer());
  expect(await served()).toEqual(first);

  const second = record('20');
  await expect.poll(said, { timeout: 10_000 }).toContain('Reloaded run.json');
  expect(await served()).toEqual(second);
  expect(said()).not.toContain('error');

  writeFileSync(join(folder, 'run.json'), second.subarray(0, 100));
  await expect.poll(said, { timeout: 10_000 }).toContain('this replay is cut short');
});

test('fails for a level that is not there', () => {
  expect(infight(folderWith({}), 'play', 'gone.json', '--no-open')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no such file/),
  });
});

test('serves the map that a level names and its real images, and tells of a saved image', async () => {
  const folder = folderWith({ 'art/rug.png': 'private', 'other.json': { map: 'private.json' }, 'private.json': {} });
  cpSync(join(ROOT, 'levels/examples/garden'), folder, { recursive: true, force: false });
  cpSync(join(folder, 'art/ground.png'), join(folder, 'art/unused.png'));
  const { url, said } = await play(folder, 'garden.json', '--port', '0');
  const statuses = (...paths) => Promise.all(paths.map((path) => statusOf(url, `/live/${path}`)));
  expect(await statuses('garden.tmx', 'art/ground.tsx', 'art/ground.png')).toEqual([200, 200, 200]);
  expect(await statuses('art/rug.png', 'art/unused.png', 'other.json')).toEqual([404, 404, 404]);

  cpSync(join(folder, 'art/ground.png'), join(folder, 'art/rug.png'));
  await expect.poll(said, { timeout: 10_000 }).toContain('Reloaded garden.json');
  expect(await statuses('art/rug.png')).toEqual([200]);
  expect(await statusOf((await play(folder, 'other.json', '--port', '0')).url, '/live/private.json')).toBe(404);
});

test('a folder or a zip with one map stands for that map', async () => {
  const map = JSON.stringify(mapWith());
  const folder = folderWith({ 'one/maps/a.tmj': map, 'two/a.tmj': map, 'two/b.tmj': map });
  const zip = writeZip(new Map([['maps/a.tmj', map]]));
  writeFileSync(join(folder, 'one.zip'), zip);
  const converted = (path) => infight(folder, 'convert', path, '--walls', 'Walls').stdout;
  expect(JSON.parse(converted('one')).name).toBe('a');
  expect(converted('one.zip')).toBe(converted('one'));
  expect(infight(folder, 'check', 'two').stderr).toMatch(/give a level's own file/);
  const { levelUrl } = await play(folder, 'one.zip', '--port', '0');
  expect(new Uint8Array(await (await fetch(levelUrl)).arrayBuffer())).toEqual(zip);
});
