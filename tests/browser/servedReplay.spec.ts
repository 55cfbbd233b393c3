import { dummy, expect, hero, infight, room, test } from './fixtures.ts';

test('infight play shows a replay, and shows it anew when the file is saved again', async ({ game, page }) => {
  const level = game.save('level.json', room([hero([6, 6]), dummy('guard', [12, 6])]));
  const path = game.save('run.bin', '');
  const record = (ticks) => infight('simulate', level, '--ticks', ticks, '--record', path);
  const timeline = page.getByRole('slider', { name: 'Time' });

  record(60);
  await page.goto(await game.serve(path));
  await expect(timeline).toHaveAttribute('max', '60');
  record(120);
  await expect(timeline).toHaveAttribute('max', '120');
  await expect(page.locator('.replay')).toHaveAttribute('data-verdict', 'same');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Load from URL' })).toBeVisible();
  expect(page.url()).not.toContain('level=');
});
