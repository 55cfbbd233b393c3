import { expect, hero, room, test } from './fixtures.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('the menu opens amid thousands of clouds, blasts, messages and objectives', async ({ page, game }) => {
  const actions = times(2000, (index) => [{ explode: 'gas', at: [12, 6] }, { message: `Message ${index}` }]).flat();
  await game.play(
    room([hero([4, 5])], {
      objectives: times(3000, () => ({ type: 'survive', seconds: 600 })),
      triggers: [{ when: { seconds: 0 }, do: actions }],
      content: { grenades: { gas: { radius: 40, cloudSeconds: 3600 } } },
    }),
  );
  await expect(page.locator('#combat-log')).toContainText('Message 1999');
  await expect(page.locator('#objectives li').last()).toHaveText('and 2,993 more');
  await game.ticks(20);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
});
