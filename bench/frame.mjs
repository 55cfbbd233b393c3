// Usage: node bench/frame.mjs [phaser] [riot] [night]. Script time to draw a frame, with WebGL: against bare Phaser, and
// on two scenes against the first release. The window is tiny, so that drawing in software does not hold the script up.

import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { scratchFolder } from '../scripts/bundle.mjs';
import { CHROME_FLAGS, findChrome } from '../scripts/find-browser.mjs';
import { poseAsGraphicsCard } from '../scripts/pose-as-graphics-card.mjs';
import { furniturePictures } from '../scripts/site-plugins.mjs';
import { checkOut, FIRST_RELEASE } from './checkOut.mjs';
import { printRatio } from './printRatio.mjs';

const PAGE =
  '<body style="margin:0"><div id="stage" style="height:100vh"></div><script type="module" src="page.js"></script>';
const PARTS = ['phaser', 'riot', 'night'];
const LIMITS = { high: 1.5, low: 1.1 };

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (parts.some((part) => !PARTS.includes(part))) throw new Error(`The parts are: ${PARTS.join(', ')}.`);
const executablePath = findChrome();
if (!executablePath)
  throw new Error('The frame benchmark needs Chromium, Chrome or Edge. Install one, or set CHROME_PATH.');

/** Runs a script in a page, and returns what it leaves in `window.result`. */
async function resultOf(input) {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [furniturePictures()],
    build: {
      outDir,
      minify: false,
      copyPublicDir: false,
      rolldownOptions: { input, output: { entryFileNames: 'page.js' } },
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
    const result = page.waitForFunction(() => window.result, null, { timeout: 0, polling: 1000 });
    return await (await Promise.race([failure, result])).jsonValue();
  } finally {
    await browser.close();
  }
}

function writeScript(lines) {
  const path = join(scratchFolder(), 'script.ts');
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** A script that holds the game twice, as it is and as it was, and compares them. */
function pairScript(scenes) {
  const files = ['src/sim/game.ts', 'src/storage/settings.ts', 'src/view/createView.ts', 'bench/riotScene.ts'];
  const gameIn = (root) => writeScript(files.map((file) => `export * from ${JSON.stringify(resolve(root, file))};`));
  return writeScript([
    `import * as ours from ${JSON.stringify(gameIn('.'))};`,
    `import * as theirs from ${JSON.stringify(gameIn(checkOut(FIRST_RELEASE)))};`,
    `import { compare } from ${JSON.stringify(resolve('bench/framePair.ts'))};`,
    `window.result = await compare([ours, theirs], ${JSON.stringify(scenes)});`,
  ]);
}

if (parts.includes('phaser')) {
  const { alone, crowded, bare, smallMap, largeMap, sprites } = await resultOf('bench/framePage.ts');
  console.log(`\nA frame with 500 units in view draws ${sprites} sprites`);
  printRatio('Our frame against bare Phaser', alone, bare, 2);
  printRatio('With 5,000 more out of view', crowded, alone, 1.2);
  printRatio('Map art, 1024 × 1024 against 64 × 64', largeMap, smallMap, 1.2);
}
const scenes = parts.filter((part) => part !== 'phaser');
for (const { name, quality, times } of scenes.length ? await resultOf(pairScript(scenes)) : [])
  printRatio(`The ${name} on ${quality}, against ${FIRST_RELEASE}`, ...times, LIMITS[quality]);
