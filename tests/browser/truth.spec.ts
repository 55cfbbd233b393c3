import { dummy, expect, hero, room, test } from './fixtures.ts';
import { mauledSquad } from './mauledSquad.ts';

const NO_ARMOR = { head: 0, torso: 0, arms: 0, legs: 0 };

test('the results name what downed the survivor, and the last blows', async ({ page, game }) => {
  const knight = { kind: 'knight', name: '<i>Sir</i>', at: [6, 5], facing: 180 };
  await game.play(room([hero([5, 5], { hp: 20, armor: NO_ARMOR }), knight]));
  const cause = page.getByRole('region', { name: 'Cause' });
  await expect(cause.getByRole('heading')).toHaveText("Survivor fell to <i>Sir</i>'s Sword");
  await expect(cause.getByRole('listitem')).toHaveText([/Sword \(\w+\)-20 HP/]);
});

test('of four victims the one knocked down shows first, and the panels say what wounds do', async ({ page, game }) => {
  await game.play(mauledSquad());
  await page.waitForFunction(() => document.querySelector('#attack-log pre') && dispatchEvent(new Event('blur')));
  const first = page.locator('#attack-log pre').first();
  await expect(first).toContainText('KNOCKED DOWN');
  await expect(first).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#attack-summary li')).toHaveText([
    /^Breacher: knocked down/,
    /2 hits/,
    /2 hits/,
    /missed/,
  ]);

  await page.keyboard.press('KeyT');
  await expect(page.locator('#enemy-info-box [data-row="arms"]')).toHaveText('Arms-1 attack die');
  await page.keyboard.press('Digit4');
  await expect(page.locator('#wound-panel')).toContainText('ARMS  ● ● ●');
});

test('a message gets out of the way of an enemy, a called shot is confirmed, and a fallen mate takes no orders', async ({
  page,
  game,
}) => {
  const mate = { kind: 'medic', at: [3, 10], ai: 'off', hp: 1, wounds: [{ zone: 'torso', severity: 'severe' }] };
  const message = 'Read the knight, who stands just where this would otherwise be.';
  const triggers = [{ when: { seconds: 0 }, do: [{ message }] }];
  await game.play(room([hero([10, 10]), mate, dummy('knight', [10, 3], { hp: 9000 })], { triggers }));
  await page.keyboard.press('Space');
  await expect.poll(async () => (await page.locator('.messages p').boundingBox()).y).toBeGreaterThan(500);

  await page.keyboard.press('KeyT');
  await page.locator('#enemy-info-box [data-zone="legs"]').click();
  await page.keyboard.press('Space');
  await game.pointAt([10, 3]);
  await page.mouse.down();
  await expect(page.locator('#combat-log')).toContainText("Called shot lands: Rifleman's legs");
  await expect(page.locator('#squad')).toContainText('Down');
  await expect(page.locator('#squad .orders')).toHaveCount(0);
});
