// `npm test`: lint, types, build, Vitest and the browser tests, ending with their real totals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChrome } from './find-browser.mjs';

const reports = mkdtempSync(join(tmpdir(), 'infight-reports-'));
const totals = { passed: 0, failed: 0 };

/** A step that fails without a failed test to show for it still counts as one failure. */
function step(command, { env, countsFrom } = {}) {
  console.log(`\n> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  const { passed = 0, failed = 0 } = countsFrom?.() ?? {};
  totals.passed += passed;
  totals.failed += Math.max(failed, status === 0 ? 0 : 1);
}

const report = (name, count) => () =>
  existsSync(join(reports, name)) ? count(JSON.parse(readFileSync(join(reports, name), 'utf8'))) : undefined;

step('biome check --error-on-warnings .');
step('tsc -p .');
step('tsc -p tsconfig.headless.json');
step('npm run build');
step(`vitest run --reporter=default --reporter=json --outputFile.json="${join(reports, 'vitest.json')}"`, {
  countsFrom: report('vitest.json', (json) => ({ passed: json.numPassedTests, failed: json.numFailedTests })),
});

if (findChrome()) {
  step('playwright test --reporter=list,json', {
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: join(reports, 'browser.json') },
    countsFrom: report('browser.json', ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
    })),
  });
} else {
  const cause = process.env.CHROME_PATH
    ? `CHROME_PATH (${process.env.CHROME_PATH}) does not exist`
    : 'no browser was found';
  const bar = '!'.repeat(78);
  console.error(`\n${bar}\nTHE BROWSER TESTS WERE SKIPPED: ${cause}.`);
  console.error('Install Chrome, Edge or Chromium (on Debian: apt-get install chromium), or set\nCHROME_PATH to one.');
  if (process.env.CI === 'true') {
    console.error('With CI=true, that is a failure.');
    totals.failed++;
  }
  console.error(bar);
}

rmSync(reports, { recursive: true, force: true });
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exit(totals.failed ? 1 : 0);
