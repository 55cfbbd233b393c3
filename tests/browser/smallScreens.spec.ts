import { expect, test } from './fixtures.ts';
import { hudFaults, phoneFaults } from './layoutFaults.ts';
import { mauledSquad } from './mauledSquad.ts';

const PHONES = [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 390, height: 844 },
];
const message = 'Monsters leave pips. A wound on a part with one pip knocks you down; with more, it maims.';
const fullHud = mauledSquad({ triggers: [{ when: { seconds: 1 }, do: [{ message }] }] });

/** Runs in the page, and pauses on the frame that first shows an attack. */
const pauseOnAttack = () => document.querySelector('#attack-log pre') && dispatchEvent(new Event('blur'));

// A panel that is still sliding in has no place to measure.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a phone', () => {
  test.use({ viewport: PHONES[0], hasTouch: true, isMobile: true });

  async function checkEachPhone(page, screen, ...checks) {
    for (const size of PHONES) {
      await page.setViewportSize(size);
      for (const check of checks) expect(await page.evaluate(check), `${screen} at ${size.width}`).toEqual([]);
    }
  }

  test('the fight, its pause, its menu and its replay fit fingers and eyes', async ({ page, game }) => {
    await game.play(fullHud);
    await page.keyboard.press('KeyT');
    await page.touchscreen.tap(60, 330);
    await page.waitForFunction(pauseOnAttack);
    await checkEachPhone(page, 'the pause', hudFaults, phoneFaults);
    await page.locator('.zone-buttons').getByText('Legs').tap();
    await expect(page.getByRole('button', { name: 'Legs', pressed: true })).toBeInViewport({ ratio: 1 });
    for (const name of ['Map', 'Log']) await page.getByRole('button', { name }).tap();
    await expect(page.locator('#combat-log')).toBeVisible();
    await checkEachPhone(page, 'the log', hudFaults);

    await page.getByRole('button', { name: 'Resume' }).tap();
    await checkEachPhone(page, 'the fight', hudFaults, phoneFaults);
    await page.locator('[data-touch="menu"]').tap();
    await checkEachPhone(page, 'the menu', phoneFaults);
    await page.getByRole('button', { name: 'Watch replay' }).tap();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await checkEachPhone(page, 'the replay', phoneFaults);
  });

  test('so do the title, its pages, the settings and a briefing', async ({ page, game }) => {
    await game.open();
    for (const name of ['Missions', 'Skirmish', 'Settings']) {
      await page.getByRole('button', { name, exact: true }).tap();
      await checkEachPhone(page, name, phoneFaults);
    }
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect(page.locator('.briefing-screen')).toBeVisible();
    await checkEachPhone(page, 'the briefing', phoneFaults);
  });
});

test('the largest HUD leaves the squad in view', async ({ page, game }) => {
  await game.play(fullHud);
  await page.evaluate(() => document.documentElement.style.setProperty('--hud-scale', '1.3'));
  await page.keyboard.press('KeyT');
  await page.waitForFunction(pauseOnAttack);
  await expect(page.locator('.pause-banner')).toBeVisible();
  expect(await page.evaluate(hudFaults)).toEqual([]);
});
