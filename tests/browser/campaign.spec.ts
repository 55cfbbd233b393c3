import { fileURLToPath } from 'node:url';
import { newcomerIn } from '../campaign/newcomer.ts';
import { expect, infight, test } from './fixtures.ts';

const FIRST = fileURLToPath(new URL('../../levels/campaign/01-first-light.json', import.meta.url));
const MOST_STEPS = 900;

/** Plays with the keys and the mouse. The test holds the clock, so a slow machine plays no worse. */
async function fightToExit(page, game, level) {
  const decide = newcomerIn(level);
  const held = new Set();
  async function hold(control, on) {
    if (held.has(control) === on) return;
    held[on ? 'add' : 'delete'](control);
    const way = on ? 'down' : 'up';
    await (control === 'Mouse' ? page.mouse[way]() : page.keyboard[way](control));
  }

  for (let step = 0; step < MOST_STEPS; step++) {
    const state = await game.state();
    if (state.outcome !== 'running') break;
    const { move, aim, fire, heal, ms } = decide(state);
    if (aim) await page.mouse.move(...(await page.evaluate((place) => window.infight.toScreen(place), aim)));
    const [dx, dy] = move;
    const wanted = { KeyA: dx < 0, KeyD: dx > 0, KeyW: dy < 0, KeyS: dy > 0, KeyH: heal, Mouse: fire };
    for (const [control, on] of Object.entries(wanted)) await hold(control, on);
    await page.clock.fastForward(ms);
  }
  for (const control of [...held]) await hold(control, false);
}

test('a first visit wins the first mission, and finds the second unlocked after a reload', async ({ page, game }) => {
  test.slow();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.clock.install({ time: 0 });
  await game.open();
  const cards = page.locator('.level-card');
  await page.getByRole('button', { name: 'Missions' }).click();
  await expect(cards.nth(0)).toBeEnabled();
  await expect(cards.nth(1)).toBeDisabled();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Easy' }).click();
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('button', { name: 'Start' }).click();
  await fightToExit(page, game, JSON.parse(infight('convert', FIRST)));
  expect((await game.state()).outcome).toBe('won');
  await page.clock.resume();

  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/Rank[SABC]/);
  await page.getByRole('button', { name: 'Next mission' }).click();
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Mission 2 of');

  await page.reload();
  await page.getByRole('button', { name: 'Missions' }).click();
  await expect(cards.nth(0)).toContainText(/[SABC] \d+:\d\d/);
  await expect(cards.nth(1)).toBeEnabled();
  await expect(cards.nth(2)).toBeDisabled();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('button', { name: 'Easy' })).toHaveAttribute('aria-pressed', 'true');
});
