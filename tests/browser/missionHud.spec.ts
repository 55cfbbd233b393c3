import { at, civilian, splitGrid } from '../ui/room.ts';
import { expect, hero, room, test } from './fixtures.ts';
import { hudFaults, phoneFaults } from './layoutFaults.ts';

const NAME = '<b id="x">Vale</b>';
const vault = room(
  [
    hero([11, 5]),
    civilian('vale', [9, 3], { name: NAME }),
    { kind: 'key', id: 'brass', name: 'Brass key', at: [11, 9] },
    { kind: 'exit', at: [20, 5] },
  ],
  {
    grid: splitGrid,
    locks: [{ at: [12, 5], key: 'brass' }],
    objectives: [
      { type: 'protect', ids: ['vale'] },
      { type: 'collect', ids: ['brass'], optional: true },
      { type: 'exit', id: 'run', hidden: true, within: 3 },
    ],
    triggers: [
      at(0, { say: `Press {use} at the lever. ${'Then run for the door. '.repeat(4)}`, by: 'vale' }),
      { when: { use: [11, 12], text: 'Sound the alarm' }, do: [{ reveal: 'run' }] },
    ],
  },
);

test.use({
  viewport: { width: 667, height: 375 },
  hasTouch: true,
  isMobile: true,
  contextOptions: { reducedMotion: 'reduce' },
});

test('on a phone: a speaker, a lock, a key, a switch and a timer', async ({ page, game }) => {
  await game.play(vault);
  await page.touchscreen.tap(60, 330);
  await expect(page.locator('#dialogue')).toContainText(`${NAME}Press Use at the lever.`);
  await expect(page.locator('.prompt')).toHaveText('Locked: needs the Brass key');
  await expect(page.locator('#mission-strip')).toHaveText(NAME);
  await expect(page.locator('#x')).toHaveCount(0);
  for (const check of [hudFaults, phoneFaults]) expect(await page.evaluate(check)).toEqual([]);

  await page.keyboard.down('KeyS');
  await expect(page.locator('.prompt')).toContainText('Sound the alarm');
  await page.keyboard.up('KeyS');
  await expect(page.locator('#mission-strip')).toContainText('Brass key');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.touchscreen.tap(60, 330);
  await page.locator('[data-touch="use"]').tap();
  await expect(page.locator('#mission-strip .urgent')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('New objective: Reach the exit');

  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('Time ran out.');
  await expect(results.getByRole('listitem')).toHaveText([
    '✓ Collect the Brass key (optional, done)',
    '✗ Reach the exit',
  ]);
});
