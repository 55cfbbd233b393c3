import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { dummy, expect, hero, room, test } from './fixtures.ts';
import { host, read, SITE } from './host.ts';

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);

test.use({ hasSound: true, serviceWorkers: 'allow' });

test('the whole site is within the download budget, and carries its notices', () => {
  const files = readdirSync(SITE, { recursive: true }).filter(extname);
  expect(gzipped(files)).toBeLessThan(2_000_000);
  const notices = String(read('THIRD-PARTY-NOTICES.md'));
  for (const part of [
    '## phaser',
    'Mozilla Public License',
    'github.com/NateTheGreatt/bitECS',
    'SIL OPEN FONT LICENSE',
  ])
    expect(notices).toContain(part);
});

test('a first visit runs under 600 kB of script up to its first mission', async ({ page, game, context }) => {
  const scripts = new Set();
  // The service worker fetches the rest, such as the editor, in the background.
  context.on(
    'request',
    (request) => request.serviceWorker() || scripts.add(request.url().match(/assets\/.*\.js$/)?.[0]),
  );
  await game.open();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await game.until(({ tick }) => tick > 10);
  scripts.delete(undefined);
  expect(scripts.size).toBeGreaterThan(3);
  expect(gzipped([...scripts])).toBeLessThan(600_000);
});

test('from a sub-path it loads little, asks no other host, installs, updates and plays offline', async ({
  page,
  game,
  context,
}) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 360 });
  const site = await host();
  const asked = [];
  context.on('request', (request) => request.serviceWorker() || asked.push(request.url()));
  await page.goto(`${site.url}?level=outpost`);
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const liveLevel = () => page.evaluate(async () => (await fetch('live/level.json')).text());
  for (const text of ['first', 'second']) {
    site.changed.set('live/level.json', text);
    expect(await liveLevel()).toBe(text);
  }

  site.changed.set('index.html', String(read('index.html')).replace('<title>Infight', '<title>Next build'));
  site.changed.set('service-worker.js', String(read('service-worker.js')).replace(/SITE_VERSION = '/, '$&next'));
  await page.reload();
  await expect(page).toHaveTitle(/Next build/);
  await page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const next = installing ?? waiting;
    while (next && next.state !== 'activated') await new Promise(requestAnimationFrame);
  });

  site.close();
  const failed = [];
  context.on('requestfailed', (request) => request.url().includes('/assets/') && failed.push(request.url()));

  await page.goto(`${site.url}?level=paddock`);
  // Only the sound worker can have made these.
  await page.waitForFunction(() => window.Howler?._howls.filter((howl) => howl.state() === 'loaded').length > 2);
  await game.until(({ tick }) => tick > 30);
  await expect(page).toHaveTitle(/Next build/);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Edit this level' }).click();
  await expect(page.locator('.ed-stage')).toBeVisible();
  await expect(liveLevel()).rejects.toThrow();
  expect(failed).toEqual([]);
  expect(asked.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url))).toEqual([]);
});

test('a lost WebGL context stops nothing, and the picture comes back', async ({ page, game }) => {
  await page.addInitScript(poseAsGraphicsCard);
  await page.setViewportSize({ width: 640, height: 360 });
  await game.play(room([hero([5, 5]), dummy('foe', [9, 5])]));
  const colors = () =>
    page.evaluate(async () => {
      // The game has drawn by then, and the browser has yet to clear its canvas.
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(160, 90).getContext('2d');
      copy.drawImage(document.querySelector('#stage canvas'), 0, 0, 160, 90);
      return new Set(new Uint32Array(copy.getImageData(0, 0, 160, 90).data.buffer)).size;
    });
  const before = await colors();
  expect(before).toBeGreaterThan(50);

  const loser = await page.evaluateHandle(() =>
    document.querySelector('#stage canvas').getContext('webgl').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await game.ticks(20);
  expect(await colors()).toBeLessThan(3);
  await loser.evaluate((extension) => extension.restoreContext());
  await expect.poll(colors).toBeGreaterThan(before * 0.7);
});
