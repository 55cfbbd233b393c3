import { dummy, expect, hero, room, test } from './fixtures.ts';
import { plugInPad } from './pad.ts';

const range = (more = {}) => room([hero([5, 5]), dummy('foe', [12, 5], { hp: 5000 })], more);
const isHurt = ({ hp, maxHp }) => hp < maxHp;
const isGassed = ({ statuses }) => 'aggression' in statuses;

test('a gamepad moves, shoots, throws, calls a shot, and pauses the game when unplugged', async ({ page, game }) => {
  const pad = await plugInPad(page, game);
  await game.play(range());
  await pad.tap('x');
  await pad.sticks(0.3, 0, 0, 0);
  await game.untilUnit('hero', ({ at }) => at[0] > 5.2);
  // A little off the line, for the assist to mend.
  await pad.sticks(0, 0, 0.53, 0.05);
  await pad.hold('rightTrigger', true);
  await game.untilUnit('foe', isHurt);
  await pad.hold('rightTrigger', false);
  await expect(page.locator('#enemy-info-box kbd')).toHaveText('A');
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
  await expect(focused).toHaveAccessibleName('Music');
  await expect(focused).toHaveValue('45');
  await page.getByRole('region', { name: 'Settings' }).getByRole('button', { name: 'Controls' }).focus();
  await pad.tap('a', 'right', 'right', 'right');
  await walkTo(page.getByRole('button', { name: 'Tactical pause, gamepad' }), 'down');
  await pad.tap('a', 'y', 'b', 'b', 'y');
  await expect(page.getByRole('button', { name: 'Y Resume' })).toBeVisible();
});

test('a gamepad that the browser does not know is guessed at, and its axes can be bound', async ({ page, game }) => {
  const resting = [0, 0, -1, 0, 0, -1, 0, 0];
  const pad = await plugInPad(page, game, { mapping: '', axes: resting, count: 11 });
  await game.play(range());
  // Its Start is where a standard pad has the right trigger.
  await pad.tap('rightTrigger');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Gamepad layout' }).click();
  await page.getByRole('button', { name: 'Left stick, to the right' }).click();
  await pad.sticks(...resting.with(1, -1));
  await pad.sticks(...resting);
  await expect(page.getByRole('button', { name: 'Left stick, to the right' })).toHaveText('Axis 1 −');
  await pad.tap('b', 'b');
  await pad.sticks(...resting.with(1, -0.4).with(3, 1).with(5, 1));
  await game.untilUnit('hero', ({ at }) => at[0] > 5.2 && at[1] === 5);
  await game.untilUnit('foe', isHurt);
});

test('rebound, a pause on the right button can be left, and a replay keeps off a move key', async ({ page, game }) => {
  const bindings = { pause: ['Mouse2'], throw: ['KeyG'], right: ['KeyF'], melee: ['KeyD'] };
  await page.addInitScript((data) => localStorage.setItem('infight.settings', JSON.stringify({ version: 1, data })), {
    bindings,
  });
  await game.play(range());
  const at = (position) => page.evaluate((position) => window.infight.toScreen(position), position);
  await page.mouse.click(...(await at([5, 7])), { button: 'right' });
  await expect(page.getByText('Click the ground to go there')).toBeVisible();
  await page.mouse.click(...(await at([5, 7])));
  await page.mouse.click(...(await at([5, 7])), { button: 'right' });
  await game.untilUnit('hero', ({ at }) => at[1] > 6.5);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Watch replay' }).click();
  await expect(page.getByRole('button', { name: 'Free camera D' })).toBeVisible();
  await game.frames(2);
  const [left] = await at([5, 5]);
  await page.keyboard.down('KeyF');
  await expect.poll(async () => (await at([5, 5]))[0]).toBeLessThan(left - 100);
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

  test('a second finger works the squad’s buttons, a stick is felt over a button, and Throw says to drag', async ({
    page,
    game,
  }) => {
    await game.play(room([hero([5, 5]), { kind: 'gunner', id: 'mate', at: [5, 8] }]));
    const session = await page.context().newCDPSession(page);
    const fingers = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y, id = 0]) => ({ x, y, id })) });
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const thumb = [90, 310];
    const tapBeside = async (locator) => {
      const finger = [...(await middleOf(locator)), 1];
      await fingers('touchStart', thumb, finger);
      await fingers('touchEnd', finger);
    };

    await fingers('touchStart', thumb);
    await tapBeside(page.getByRole('button', { name: 'Following' }));
    await expect(page.getByRole('button', { name: 'Holding', exact: true })).toBeVisible();
    await tapBeside(page.locator('.portrait').last());
    await expect(page.locator('.portrait').last()).toHaveAttribute('aria-pressed', 'true');
    await fingers('touchEnd');

    // Each pause takes the stick from under the thumb. More of them than Phaser has fingers must not use those up.
    for (let pauses = 0; pauses < 7; pauses++) {
      await fingers('touchStart', thumb);
      await tapBeside(page.locator('[data-touch=pause]'));
      await fingers('touchEnd');
      await page.locator('[data-touch=pause]').tap();
      await expect(page.locator('[data-touch=move]')).toBeVisible();
    }
    await fingers('touchStart', [400, 200]);
    await fingers('touchMove', await middleOf(page.locator('[data-touch=melee]')));
    await game.untilUnit('mate', ({ at }) => at[0] > 6);
    await fingers('touchEnd');

    await page.locator('[data-touch=throw]').tap();
    await expect(page.getByText('Drag Throw to aim')).toBeVisible();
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
