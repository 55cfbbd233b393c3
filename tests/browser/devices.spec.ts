import { dummy, expect, hero, room, test } from './fixtures.ts';
import { plugInPad } from './pad.ts';

const range = (more = {}) => room([hero([5, 5]), dummy('foe', [12, 5], { hp: 5000 })], more);
const isHurt = ({ hp, maxHp }) => hp < maxHp;
const isGassed = ({ statuses }) => 'aggression' in statuses;

test('a gamepad moves, shoots, throws, calls a shot, and pauses the game when unplugged', async ({ page, game }) => {
  const pad = await plugInPad(page, game);
  await game.play(range());
  await pad.tap('a');
  await pad.sticks(0.3, 0, 0, 0);
  await game.untilUnit('hero', ({ at }) => at[0] > 5.2);
  // A little off the line, for the assist to mend.
  await pad.sticks(0, 0, 0.53, 0.05);
  await pad.hold('rightTrigger', true);
  await game.untilUnit('foe', isHurt);
  await pad.hold('rightTrigger', false);
  await expect(page.locator('#enemy-info-box kbd')).toHaveText('View');
  await pad.hold('leftTrigger', true);
  await game.ticks(20);
  await pad.hold('leftTrigger', false);

  await pad.sticks(0, 0, 0, 0);
  await pad.tap('view');
  await pad.sticks(0, 1, 0, 0);
  await pad.sticks(0, 0, 0, 0);
  await pad.tap('a');
  await expect(page.locator('#enemy-info-box')).toContainText('Next hit');
  await pad.tap('view');
  await game.untilUnit('foe', isGassed);

  await pad.unplug();
  await expect(page.getByText('Tactical pause')).toBeVisible();
});

test('a gamepad walks the menus, changes a setting and rebinds a button', async ({ page, game }) => {
  const pad = await plugInPad(page, game);
  const walkTo = (item, direction) =>
    expect(async () => {
      await pad.tap(direction);
      await expect(item).toBeFocused({ timeout: 1 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  await game.play(range());
  await pad.tap('start');
  await walkTo(page.getByRole('button', { name: 'Settings' }), 'down');
  await pad.tap('a', 'right', 'left');
  const focused = page.locator(':focus');
  await expect(focused).toHaveAttribute('type', 'range');
  await expect(focused).toHaveValue('95');
  await page.getByRole('region', { name: 'Settings' }).getByRole('button', { name: 'Controls' }).focus();
  await pad.tap('a', 'right', 'right', 'right');
  await walkTo(page.getByRole('button', { name: 'Tactical pause, gamepad' }), 'down');
  await pad.tap('a', 'y', 'b', 'b', 'y');
  await expect(page.getByRole('button', { name: 'Y Resume' })).toBeVisible();
});

test.describe('a phone', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('plays with two thumbs, and by taps in the pause', async ({ page, game }) => {
    await game.play(range());
    const session = await page.context().newCDPSession(page);
    const fingers = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    const control = (name) => page.locator(`[data-touch="${name}"]`);

    await fingers('touchStart', [90, 310], [770, 310]);
    await fingers('touchMove', [105, 310], [820, 310]);
    await game.untilUnit('hero', ({ at }) => at[0] > 5.3);
    await game.untilUnit('foe', isHurt);
    await fingers('touchEnd');

    const { x, y } = await control('throw').boundingBox();
    await fingers('touchStart', [x + 30, y + 30]);
    await fingers('touchMove', [x + 75, y + 30]);
    await game.ticks(5);
    await fingers('touchEnd');
    await game.untilUnit('foe', isGassed);

    await control('pause').tap();
    await page.locator('#enemy-info-box [data-zone="head"]').tap();
    await expect(page.locator('#enemy-info-box')).toContainText('Next hit: head');
    await fingers('touchStart', await page.evaluate(() => window.infight.toScreen([3, 7])));
    // Only time makes a press a long one, and the game is paused.
    await page.waitForTimeout(700);
    await fingers('touchEnd');
    await control('pause').tap();
    await game.untilUnit('hero', ({ at }) => Math.hypot(at[0] - 3, at[1] - 7) < 1);

    await control('menu').tap();
    await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  });

  test('held upright, it shows a message across the screen and clear of the player', async ({ page, game }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    const message = 'Red barrels explode, and one sets off the next. Shoot that one.';
    const triggers = [{ when: { seconds: 4 }, do: [{ message }] }];
    await game.play(room([hero([5, 5])], { triggers, objectives: [{ type: 'survive', seconds: 8 }] }));
    const { y, width } = await page.locator('.messages p').boundingBox();
    expect(width).toBeGreaterThan(250);
    expect(y).toBeGreaterThan(700 / 2 + 20);

    await expect(page.getByRole('button', { name: 'Play again' })).toBeInViewport();
    await expect(page.locator('.touch-controls'), 'the sticks go with the fight').toHaveCount(0);
  });
});

for (const source of ['the browser', 'key presses']) {
  test(`on AZERTY, keys go by place, and their names come from ${source}`, async ({ page, game }) => {
    const known = source === 'the browser' ? { KeyW: 'z', KeyA: 'q', Digit1: '&' } : null;
    await page.addInitScript((keys) => {
      const keyboard = keys && { getLayoutMap: async () => new Map(Object.entries(keys)) };
      Object.defineProperty(navigator, 'keyboard', { value: keyboard });
    }, known);
    await game.play(range({ briefing: 'Walk with {move}, then {survivor1}.' }));
    const session = await page.context().newCDPSession(page);
    const key = (type, code, key) => session.send('Input.dispatchKeyEvent', { type, code, key });
    await page.keyboard.press('Escape');
    const briefing = page.locator('.menu .briefing');
    await expect(briefing).toHaveText(`Walk with ${known ? 'Z Q' : 'W A'} S D, then 1.`);
    await page.keyboard.press('Escape');

    await key('keyDown', 'KeyW', 'z');
    await key('keyDown', 'KeyA', 'q');
    await game.untilUnit('hero', ({ at }) => at[0] < 4.5 && at[1] < 4.5);
    await page.keyboard.press('Escape');
    await expect(briefing).toHaveText('Walk with Z Q S D, then 1.');
  });
}
