import { expect, infight, test } from './fixtures.ts';

const cast = (units) => units.map(({ id }) => id).sort();

test('a fight plays behind the title, unless motion is unwanted', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open();
  await expect(page.locator('.curtain.painted')).toBeVisible();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Picture quality').selectOption('high');
  await page.keyboard.press('Escape');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.curtain')).toBeHidden();
  expect(await game.state()).toBeNull();
});

test('a skirmish is the generated level of its seed, typed or linked', async ({ page, context, game }) => {
  const { entities } = JSON.parse(infight('generate', '--seed', 1234));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open();
  await page.getByRole('button', { name: 'Skirmish' }).click();
  await page.getByLabel('Seed').fill('soon');
  await expect(page.getByRole('alert')).toContainText('whole number');
  await page.getByLabel('Seed').fill(' 1,234');
  await page.keyboard.press('Enter');
  const typed = cast((await game.until(({ tick }) => tick > 0)).units);
  expect(cast(entities)).toEqual(expect.arrayContaining(typed));

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('?level=skirmish&seed=1234');
  await page.goto(link);
  expect(cast((await game.until(({ tick }) => tick > 0)).units)).toEqual(typed);
});

test('a riot shows its wave and score, and the best score outlasts a reload', async ({ page, game }) => {
  await game.open();
  await page.getByRole('button', { name: 'Riot' }).click();
  await expect(page.getByRole('heading', { name: 'Wave 1' })).toBeVisible();
  await page.keyboard.press('F3');
  await expect(page.locator('#system-times')).toContainText(/waveSystem\d+ µs/);
  await page.keyboard.press('Backquote');
  await expect(page.locator('#system-times')).toHaveCount(0);

  const score = page.locator('#wave-score dd').last();
  await expect(score).not.toHaveText('0', { timeout: 60_000 });
  await page.keyboard.press('Escape');
  const reached = await score.textContent();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Riot' })).toHaveText(`Riot Best ${reached}`);
});
