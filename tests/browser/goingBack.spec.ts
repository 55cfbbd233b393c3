import { dummy, expect, hero, room, test } from './fixtures.ts';

test('a lost mission goes on from its checkpoint, and the results and the replay say so', async ({ page, game }) => {
  const triggers = [
    { when: { enter: [7, 1, 1, 11] }, do: [{ checkpoint: true }] },
    { when: { enter: [12, 1, 1, 11] }, do: [{ explode: 'frag', at: [12, 5] }] },
  ];
  await game.play(room([hero([4, 5], { hp: 1 })], { triggers }));
  await page.keyboard.down('KeyD');
  await expect(page.locator('.checkpoint-notice')).toBeVisible();
  await expect(page.locator('.end-screen .choice').first()).toContainText('Retry from checkpoint');
  await page.keyboard.up('KeyD');

  await page.keyboard.press('KeyR');
  await game.until(({ outcome }) => outcome === 'running');
  expect(Math.round((await game.unit('hero')).at[0])).toBe(7);
  await page.keyboard.down('KeyD');
  await expect(page.locator('.end-screen .figures')).toContainText('Retries1');
  await page.keyboard.up('KeyD');

  await page.getByRole('button', { name: 'Watch replay' }).click();
  await expect(page.locator('.replay-notice')).toContainText('This run had 1 retry');
  await expect(page.locator('.replay')).toHaveAttribute('data-verdict', 'same');
});

test('the inspector shows what is clicked without firing at it, steps and goes back', async ({ page, game }) => {
  await game.play(room([hero([4, 5]), dummy('guard', [7, 5])]));
  await page.keyboard.press('F3');
  await game.pointAt([7, 5]);
  await page.mouse.down();
  await game.ticks(150);
  await page.mouse.up();
  await expect(page.locator('#inspector h2')).toHaveText('guard');
  await expect(page.locator('#inspector .tags')).toContainText('Standing');
  const guard = await game.unit('guard');
  expect(guard.hp).toBe(guard.maxHp);

  await page.keyboard.press('Period');
  const { tick } = await game.state();
  await page.getByRole('button', { name: 'Step' }).click();
  await game.frames(5);
  expect((await game.state()).tick).toBe(tick + 1);
  await page.keyboard.press('Comma');
  expect((await game.state()).tick).toBeLessThan(tick - 100);
  await expect(page.locator('#inspector h2')).toHaveText('guard');
});
