// Script time to draw a frame, with WebGL. The window is tiny, so that drawing in software does not hold the script up.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, loadConfigFromFile } from 'vite';
import { CHROME_FLAGS, findChrome } from '../scripts/find-browser.mjs';
import { poseAsGraphicsCard } from '../scripts/pose-as-graphics-card.mjs';
import { furniturePictures } from '../scripts/site-plugins.mjs';
import { printRatio } from './printRatio.mjs';

const PAGE =
  '<body style="margin:0"><div id="stage" style="height:100vh"></div><script type="module" src="page.js"></script>';

const executablePath = findChrome();
if (!executablePath)
  throw new Error('The frame benchmark needs Chromium, Chrome or Edge. Install one, or set CHROME_PATH.');
const outDir = mkdtempSync(join(tmpdir(), 'infight-bench-'));
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
await build({
  configFile: false,
  logLevel: 'error',
  plugins: [furniturePictures()],
  resolve: config.resolve,
  define: config.define,
  build: {
    outDir,
    minify: false,
    copyPublicDir: false,
    rolldownOptions: { input: 'bench/framePage.ts', output: { entryFileNames: 'page.js' } },
  },
});

const browser = await chromium.launch({ executablePath, args: CHROME_FLAGS });
try {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  await page.addInitScript(poseAsGraphicsCard);
  // These headers give the page a finer clock.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === '/' ? { body: PAGE, contentType: 'text/html', headers } : { path: join(outDir, pathname) },
    );
  });
  const failure = new Promise((_, reject) => page.on('pageerror', reject));
  await page.goto('http://localhost/');
  const result = await Promise.race([
    failure,
    page.waitForFunction(() => window.result, null, { timeout: 0, polling: 1000 }),
  ]);
  const { alone, crowded, bare, smallMap, largeMap, sprites } = await result.jsonValue();
  console.log(`\nA frame with 500 units in view draws ${sprites} sprites`);
  printRatio('Our frame against bare Phaser', alone, bare, 2);
  printRatio('With 5,000 more out of view', crowded, alone, 1.2);
  printRatio('Map art, 1024 × 1024 against 64 × 64', largeMap, smallMap, 1.2);
} finally {
  await browser.close();
  rmSync(outDir, { recursive: true, force: true });
}
