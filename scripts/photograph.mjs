// Pictures levels with the game's own view, in one run of the browser.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { bundle, scratchFolder } from './bundle.mjs';
import { CHROME_FLAGS, findChrome } from './find-browser.mjs';
import { poseAsGraphicsCard } from './pose-as-graphics-card.mjs';
import { furniturePictures, phaserParts } from './site-plugins.mjs';

const USAGE = `Usage: node scripts/photograph.mjs LEVEL[@COLUMN,ROW]... --out DIR [--webgl] [--size 1280x720] [--tile 20]

Writes NAME.png, the whole level by day with nothing hidden, at --tile pixels a tile (0 leaves it out).
For each @COLUMN,ROW it writes NAME-COLUMN-ROW.png: what the squad sees from there, in the level's own light.
A level with no place is seen from its start.
Example: node scripts/photograph.mjs levels/outpost.json@10,8@30,12 levels/riot.json --out shots`;
const PAGE = '<body style="margin:0"><div id="stage"></div><script type="module" src="page.js"></script>';
const LONGEST_SIDE = 4096;

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  strict: false,
  options: {
    out: { type: 'string' },
    webgl: { type: 'boolean' },
    size: { type: 'string', default: '1280x720' },
    tile: { type: 'string', default: '20' },
  },
});
const { out, webgl, size, tile, ...unknown } = values;
const isSound = typeof out === 'string' && /^\d+x\d+$/.test(size) && /^\d+$/.test(tile);
if (!isSound || positionals.length === 0 || Object.keys(unknown).length > 0) fail(USAGE);
const executablePath = findChrome() ?? fail('This needs Chromium, Chrome or Edge. Install one, or set CHROME_PATH.');

const { levelAt } = await import(pathToFileURL(await bundle('scripts/photograph/levels.ts')));
const subjects = positionals.map((given) => {
  const [path, ...places] = given.split(/@(?=\d+,\d+(?:@|$))/);
  const level = levelAt(path) ?? fail(`${path} could not be read.`);
  return { name: parse(path).name, level, places: places.map((place) => place.split(',').map(Number)) };
});

const outDir = scratchFolder();
await build({
  configFile: false,
  logLevel: 'error',
  base: './',
  plugins: [phaserParts(), furniturePictures()],
  build: {
    outDir,
    minify: false,
    copyPublicDir: false,
    rolldownOptions: { input: 'scripts/photograph/page.ts', output: { entryFileNames: 'page.js' } },
  },
});

mkdirSync(out, { recursive: true });
const browser = await chromium.launch({ executablePath, args: CHROME_FLAGS });
try {
  const page = await browser.newPage();
  if (webgl) await page.addInitScript(poseAsGraphicsCard);
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const answer = pathname === '/' ? { body: PAGE, contentType: 'text/html' } : { path: join(outDir, pathname) };
    return route.fulfill(answer).catch(() => {
      console.error(`${pathname} is missing`);
      return route.fulfill({ status: 404 });
    });
  });
  const failure = new Promise((_, reject) => page.on('pageerror', reject));
  const save = async (name, method, ...args) => {
    const shot = page.evaluate(([method, args]) => window[method](...args), [method, args]);
    const url = await Promise.race([failure, shot]);
    const file = join(out, `${name}${webgl ? '-webgl' : ''}.png`);
    writeFileSync(file, url.split(',')[1], 'base64');
    console.log(file);
  };
  await page.goto('http://localhost/');
  await Promise.race([failure, page.waitForFunction(() => window.whole)]);
  for (const { name, level, places } of subjects) {
    const fitting = Math.floor(LONGEST_SIDE / Math.max(level.grid.length, level.grid[0].length));
    if (Number(tile) > 0) await save(name, 'whole', level, Math.min(Number(tile), fitting));
    for (const at of places.length > 0 ? places : [undefined])
      await save(`${name}-${at?.join('-') ?? 'start'}`, 'part', level, at, size.split('x').map(Number));
  }
} finally {
  await browser.close();
}
