// The built game, served by `infight play` and driven as a player would. Waits are on ticks, never on time.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';

export { dummy, hero, room } from '../ui/room.ts';
export { expect };

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Runs the command line and returns what it printed. */
export const infight = (...args) => execFileSync(process.execPath, [CLI, ...args.map(String)], { encoding: 'utf8' });

const printedUrl = (server) =>
  new Promise<string>((resolve, reject) => {
    let said = '';
    const listen = (chunk) => {
      said += chunk;
      const url = said.match(/http:\/\/\S+(?=\s)/);
      if (url) resolve(url[0]);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    server.on('exit', () => reject(new Error(`the server ended: ${said}`)));
  });

function driver(page, testInfo, servers) {
  const state = () => page.evaluate(() => window.infight?.state() ?? null);

  /** Waits until the state passes `holds`, and returns it. */
  async function until(holds) {
    let now = null;
    const check = async () => {
      now = await state();
      return Boolean(now && holds(now));
    };
    await expect.poll(check, { message: `waiting for ${holds}`, intervals: [50], timeout: 60_000 }).toBe(true);
    return now;
  }

  /** Writes text or a JSON value to the test's own folder, and returns the path. */
  function save(name, content) {
    const path = testInfo.outputPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 1));
    return path;
  }

  /** Starts `infight play` or `infight host`, and returns its URL. */
  function start(...args) {
    const server = spawn(process.execPath, [CLI, ...args, '--port', '0', '--no-open']);
    servers.push(server);
    return printedUrl(server);
  }
  const serve = (...args) => start('play', ...args);

  /** Waits for display frames, which go on in a pause. */
  const frames = (count) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);

  return {
    state,
    until,
    save,
    serve,
    host: () => start('host'),
    frames,
    unit: async (id) => (await state()).units.find((unit) => unit.id === id),
    untilUnit: (id, holds) => until(({ units }) => units.some((unit) => unit.id === id && holds(unit))),
    async ticks(count) {
      const start = await state();
      return until(({ tick }) => tick >= start.tick + count);
    },
    /** Opens the title screen, or with `query` whatever that asks for, such as `?level=outpost`. */
    async open(query = '') {
      await page.goto(new URL(query, await serve()).href);
      await expect(page.locator('#loading')).toHaveCount(0);
    },
    /** Plays a level, which is saved as `level.json`. `query` adds to the address, as in `&seed=3`. */
    async play(level, query = '&seed=1') {
      await page.goto((await serve(save('level.json', level))) + query);
      await until(({ tick }) => tick > 0);
    },
    /** The camera leans toward the pointer, so this follows the position until it has settled. */
    async pointAt(position) {
      const onScreen = () => page.evaluate((at) => window.infight.toScreen(at), position);
      await expect(async () => {
        const [x, y] = await onScreen();
        await page.mouse.move(x, y);
        await frames(4);
        const [nowX, nowY] = await onScreen();
        expect(Math.hypot(nowX - x, nowY - y)).toBeLessThan(2);
      }).toPass({ intervals: [0], timeout: 30_000 });
    },
  };
}

/** `game` serves and drives the game, and fails the test on any error in the page. */
export const test = base.extend<{ game: ReturnType<typeof driver>; hasSound: boolean }>({
  // Synthesizing the sounds is half of what a short test costs, so a test that listens must ask for them.
  hasSound: [false, { option: true }],
  game: async ({ page, context, hasSound }, use, testInfo) => {
    if (!hasSound) await context.addInitScript(() => delete window.AudioContext);
    const servers = [];
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(driver(page, testInfo, servers));
    await page.close();
    for (const server of servers) server.kill();
    expect(errors).toEqual([]);
  },
});
