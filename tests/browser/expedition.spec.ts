import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';

const SAVED = readFileSync(new URL('../storage/fixtures/expeditions-1.json', import.meta.url), 'utf8');
const button = (scope, name) => scope.getByRole('button', { name });

test.use({ reducedMotion: 'reduce' });

test('a stop is played, an injury is treated, and a reload finds the same squad at the same place', async ({
  page,
  game,
}) => {
  const save = JSON.parse(SAVED);
  const { expedition } = save.data.runs[0];
  expedition.supplies = 9;
  await page.addInitScript(
    (text) => localStorage.getItem('infight.expeditions') ?? localStorage.setItem('infight.expeditions', text),
    JSON.stringify(save),
  );
  await game.open();
  await button(page, 'Expedition').click();
  await button(page, 'Continue').click();
  const stop = expedition.visits.length + 1;
  await expect(page.getByText(`Before stop ${stop} of`)).toBeVisible();

  await button(page, 'Choose the next stop').click();
  await page.locator('.stop.open').filter({ hasNotText: 'Camp' }).first().click();
  await expect(page.getByRole('region', { name: 'The chosen stop' })).toContainText(/Danger.*Reward/s);
  await page.getByRole('button', { name: 'Go', exact: true }).click();
  const start = await game.until(({ tick }) => tick > 30);

  // Closing the tab in a mission resumes at its start, with no way back to camp.
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(button(page, 'Back to camp')).toHaveCount(0);
  await button(page, 'Resume from its start').click();
  const again = await game.until(({ tick }) => tick > 0);
  expect(again.units.map(({ id, maxHp }) => [id, maxHp])).toEqual(start.units.map(({ id, maxHp }) => [id, maxHp]));

  // The leader spends a gas grenade, and the squad pulls out.
  const [leader] = again.units;
  await page.keyboard.press('KeyG', { delay: 100 });
  await game.until(({ grenades, clouds }) => grenades.length + clouds.length > 0);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Pulling out loses the reward')).toBeVisible();
  await expect(button(page, 'Restart')).toHaveCount(0);
  await button(page, 'Pull out').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'The last stop' })).toContainText('Pulled out');
  await expect(button(page.getByRole('article', { name: new RegExp(leader.id, 'i') }), 'Buy 1 gas')).toBeVisible();

  // By keys alone.
  const treat = button(page, /^Treat.*leaves a mark/).first();
  const [, mark] = (await treat.textContent()).match(/for good: (.+?) \(/);
  for (let step = 0; step < 60 && !(await treat.evaluate((item) => item === document.activeElement)); step++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('.survivor-card').first().locator('.perk.mark', { hasText: mark })).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: '6 supplies' })).toBeVisible();
  expect(await page.evaluate(() => document.activeElement.closest('.survivor-card') !== null)).toBe(true);
  const { violations } = await new AxeBuilder({ page }).include('.expedition').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  const camp = await page.locator('.journey').textContent();
  await page.reload();
  await expect(page.getByText(`Before stop ${stop + 1} of`)).toBeVisible();
  expect(await page.locator('.journey').textContent()).toBe(camp);

  await button(page, 'Give up').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'The end of the expedition' })).toContainText(
    new RegExp(`Score.*${mark}`, 's'),
  );
  expect(page.url()).not.toContain('level=');
});
