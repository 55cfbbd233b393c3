// Redraws the web app's icons in public/ from the emblem: `node scripts/draw-icons.mjs`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from './find-browser.mjs';

const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the emblem whole where a launcher cuts the icon to a circle.
  await page.setContent(
    `<body style="margin: 16vw; background: #0d1117">${readFileSync('assets/ui/emblem.svg', 'utf8')}`,
  );
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
