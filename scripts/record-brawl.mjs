// Records the animation at the top of the README: node scripts/record-brawl.mjs [LEVEL [SEED [OUT]]]
// The bot plays a mission, and the built game shows its liveliest brawl as a replay, one frame at a time.
// It needs `npm run build` first, Chromium, and ffmpeg on the PATH.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from './find-browser.mjs';

const [level = 'levels/campaign/02-bad-air.json', seed = '1', out = 'docs/brawl.webp'] = process.argv.slice(2);
const CLI = 'dist/node/cli.js';
const SCREEN = { width: 1120, height: 630 };
/** The page's clock gives a display frame every 16 ms, and every third is kept. */
const FRAME_MS = 48;
const TICKS = { before: 40, after: 270 };
const MAX_BYTES = 3_000_000;

/** The gas grenade after which enemies do the most to each other. */
function liveliestBrawl(events) {
  const gassed = new Set(events.filter(({ status }) => status === 'aggression').map(({ unit }) => unit));
  const blows = events.filter(({ type, by }) => ['hit', 'maul', 'down'].includes(type) && gassed.has(by));
  const brawls = events
    .filter(({ type, grenade }) => type === 'explosion' && grenade === 'gas')
    .map(({ tick, at }) => {
      const during = blows.filter((blow) => blow.tick > tick && blow.tick < tick + TICKS.after);
      return { tick, at, liveliness: during.length * new Set(during.map(({ by }) => by)).size };
    });
  if (brawls.length === 0) throw new Error(`The bot throws no gas in ${level} with seed ${seed}. Try another seed.`);
  return brawls.reduce((best, brawl) => (brawl.liveliness > best.liveliness ? brawl : best));
}

async function film(page, url, { tick, at }, folder) {
  // With its clock held, the page takes as long over a frame as it needs.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(url);
  while ((await page.locator('.replay[data-verdict]:not([data-verdict=checking]) .timeline').count()) === 0) {
    await page.clock.fastForward(2000);
    await page.waitForTimeout(200);
  }
  await page.getByRole('slider', { name: 'Time' }).fill(String(Math.max(0, tick - TICKS.before)));
  await page.addStyleTag({ content: '.replay-bar { display: none !important }' });
  await page.clock.runFor(32);

  // Drags the cloud to the middle, and zooms in.
  const middle = [SCREEN.width / 2, SCREEN.height / 2];
  const [x, y] = await page.evaluate((place) => window.infight.toScreen(place), at);
  await page.mouse.move((middle[0] + x) / 2, (middle[1] + y) / 2);
  await page.mouse.down();
  await page.mouse.move(middle[0] * 1.5 - x / 2, middle[1] * 1.5 - y / 2);
  await page.mouse.up();
  await page.mouse.move(...middle);
  await page.keyboard.press('Equal');
  await page.clock.runFor(250);

  const frames = ((TICKS.before + TICKS.after) * 1000) / 60 / FRAME_MS;
  for (let frame = 0; frame < frames; frame++) {
    await page.clock.runFor(FRAME_MS);
    await page.screenshot({ path: join(folder, `${frame}.jpg`), quality: 97 });
  }
}

const executablePath = findChrome();
if (!executablePath) throw new Error('This needs Chromium, Chrome or Edge. Install one, or set CHROME_PATH.');
const folder = mkdtempSync(join(tmpdir(), 'infight-brawl-'));
const replay = join(folder, 'brawl.infight');
const simulate = [CLI, 'simulate', level, '--bot', '--seed', seed, '--ticks', '5000', '--events', '--record', replay];
const lines = execFileSync(process.execPath, simulate, { encoding: 'utf8', maxBuffer: Infinity }).trim().split('\n');
const brawl = liveliestBrawl(lines.map((line) => JSON.parse(line)));

const server = spawn(process.execPath, [CLI, 'play', replay, '--port', '0', '--no-open']);
const browser = await chromium.launch({ executablePath, args: CHROME_FLAGS });
try {
  const [url] = String(await once(server.stdout, 'data')).match(/http:\/\/\S+/);
  await film(await browser.newPage({ viewport: SCREEN }), url, brawl, folder);
  const input = ['-framerate', `1000/${FRAME_MS}`, '-i', join(folder, '%d.jpg')];
  // Whole frames, since libwebp_anim reuses blocks that have barely changed, which breaks the gas into squares.
  const output = ['-vf', 'scale=896:-1:flags=lanczos', '-c:v', 'libwebp', '-quality', '50', '-loop', '0', out];
  execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, ...output]);
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true, force: true });
}
const { size } = statSync(out);
if (size > MAX_BYTES) throw new Error(`${out} has ${size} bytes, and the most is ${MAX_BYTES}.`);
console.log(`${out}: ${size} bytes, from tick ${brawl.tick} of ${level}`);
