import { opener } from '../ui/room.ts';
import { expect, hero, room, test } from './fixtures.ts';

test('a keen survivor reads the open zone, and calls a shot on it without the pause', async ({ page, game }) => {
  const tough = { hp: 9000, evasion: 20 };
  const scout = { kind: 'scout', at: [5, 7], ai: 'off', ...tough };
  await game.play(room([hero([5, 5], { perception: 40, ...tough }), scout, opener([10, 5])]));
  const [box, mark] = [page.locator('#enemy-info-box'), page.locator('#call-mark')];
  await expect(box).toContainText('Open: rear');
  await expect(box.locator('.open-zone')).toHaveCount(0);
  await expect(mark).toBeEmpty();

  await page.keyboard.press('Digit2');
  await expect(box).toContainText('Open: legs, rear');
  await expect(box).toContainText('Next: Swipe');
  await page.keyboard.press('Digit7');
  await expect(mark.locator('.called')).toHaveText('Arms');
  await game.pointAt([10, 5]);
  await expect(box.locator('.open-zone.open')).toBeAttached();
  await page.keyboard.press('KeyB');
  await expect(mark.locator('.called')).toContainText('Legs');
  await page.mouse.down();
  await expect(page.locator('#combat-log')).toContainText("Called shot lands: Antelope's legs");
  await expect(mark).toHaveText(/Call in \d+s/);
});
