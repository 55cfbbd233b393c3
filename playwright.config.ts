import { defineConfig } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from './scripts/find-browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Without a GPU, one running game takes most of a core. Tests wait on ticks, so a slow machine only makes them longer.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    // The same layout from a quarter of the pixels, which are all drawn in software.
    deviceScaleFactor: 0.5,
    // The offline copy fetches the whole site. Its own tests turn it on.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChrome(), args: CHROME_FLAGS },
  },
});
