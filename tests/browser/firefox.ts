import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/find-browser.mjs';
import { expect, test } from './fixtures.ts';

/** Hands `act` a Puppeteer page in the system's Firefox, and fails on any error in it. */
export async function inFirefox(act) {
  const executablePath = findFirefox();
  if (!executablePath) {
    const advice = 'No Firefox was found. Install it (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH.';
    if (process.env.CI === 'true') throw new Error(advice);
    console.warn(`\n${'!'.repeat(78)}\nA FIREFOX TEST WAS SKIPPED.\n${advice}\n${'!'.repeat(78)}\n`);
    test.skip(true, advice);
  }
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.setDefaultTimeout(120_000);
    await act(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
