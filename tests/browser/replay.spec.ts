import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { dummy, expect, hero, infight, room, test } from './fixtures.ts';
import { plugInPad } from './pad.ts';

const VERSION_1 = fileURLToPath(new URL('../replay/fixtures/version-1.infight-replay', import.meta.url));

/** Twenty seconds in which the hero stands still, and is hurt by a blast after ten. */
const BLAST = room([hero([6, 6], { hp: 500 }), dummy('guard', [12, 6], { name: 'Gate guard' })], {
  triggers: [{ when: { seconds: 10 }, do: [{ explode: 'frag', at: [5, 6] }] }],
});

const slider = (page) => page.getByRole('slider', { name: 'Time' });
const tickOf = async (page) => Number(await slider(page).inputValue());
const button = (page, name) => page.getByRole('button', { name, exact: true });
const onScreen = (page, position) => page.evaluate((at) => window.infight.toScreen(at).map(Math.round), position);
/** Pixels to a tile. */
const scaleOf = (page) => page.evaluate(() => window.infight.toScreen([1, 0])[0] - window.infight.toScreen([0, 0])[0]);

async function openFile(page, game, path) {
  await game.open();
  await page.locator('input[type=file]').setInputFiles(path);
}

/** Opens a replay of a level, paused on its first tick, however far it had played by then. Returns the hero's last HP. */
async function openAtStart(page, game, level = BLAST) {
  const path = game.save('blast.infight-replay', '');
  const { units } = JSON.parse(infight('simulate', game.save('blast.json', level), '--ticks', 1200, '--record', path));
  await openFile(page, game, path);
  await expect.poll(() => tickOf(page)).toBeGreaterThan(0);
  await page.keyboard.press('Comma');
  await page.keyboard.press('Home');
  await expect(slider(page)).toHaveValue('0');
  return Math.ceil(units[0].hp);
}

test('a replay plays, pauses, and seeks both ways by keys and mouse', async ({ game, page }) => {
  const hp = await openAtStart(page, game);
  await expect(page.locator('.replay')).toHaveAttribute('data-verdict', 'same');
  await expect(page.locator('.replay-notice')).toBeEmpty();
  // At a quarter of the speed, the end cannot come before the pause.
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect.poll(() => tickOf(page)).toBeGreaterThan(0);
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();

  await page.keyboard.press('End');
  await expect(page.locator('#unit-panel')).toContainText(`${hp}/500`);
  expect(hp).toBeLessThan(500);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Period');
  await expect(slider(page)).toHaveValue('301');
  await expect(page.locator('#unit-panel')).toContainText('500/500');

  await page.getByTitle('0:10 Frag').click();
  await expect(slider(page)).toHaveValue('481');
  const { x, y, width, height } = await slider(page).boundingBox();
  await page.mouse.click(x + width * 0.75, y + height / 2);
  await expect.poll(async () => Math.round((await tickOf(page)) / 100)).toBe(9);

  await game.frames(2);
  await page.mouse.click(...(await onScreen(page, [12, 6])));
  await expect(page.locator('#enemy-info-box')).toContainText('Gate guard');

  await button(page, 'Faster').click();
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Speed')).toHaveText('4×');
  await page.keyboard.press('Space');
  await expect(button(page, 'Play again')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.replay')).toHaveCount(0);
});

test('the camera is dragged, zoomed about the pointer and steered, and then follows again', async ({ game, page }) => {
  await openAtStart(page, game);
  const heroAt = () => onScreen(page, [6, 6]);
  await expect.poll(heroAt).toEqual([640, 360]);

  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(500, 340, { steps: 2 });
  await page.mouse.up();
  await expect.poll(heroAt).toEqual([540, 400]);

  const [guardBefore] = await onScreen(page, [12, 6]);
  await page.mouse.move(540, 400);
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await onScreen(page, [12, 6]))[0]).toBeLessThan(guardBefore - 50);
  expect(await heroAt()).toEqual([540, 400]);

  await page.keyboard.down('KeyD');
  await expect.poll(async () => (await heroAt())[0]).toBeLessThan(500);
  await page.keyboard.up('KeyD');
  await page.keyboard.press('KeyF');
  await expect.poll(heroAt).toEqual([640, 360]);
});

test('a gamepad plays, seeks, changes speed, steers the camera, saves and leaves', async ({ game, page }) => {
  const pad = await plugInPad(page, game);
  await openAtStart(page, game, { ...BLAST, entities: [...BLAST.entities, { kind: 'medic', at: [9, 9] }] });
  // The press that wakes the gamepad must not work the bar as a menu, where Up would change the speed.
  await pad.tap('up', 'up', 'right', 'right', 'left');
  await expect(page.getByLabel('Speed')).toHaveText('1×');
  await expect(slider(page)).toHaveValue('300');
  await expect(page.locator('.pad-hints')).toContainText('LT RT speed');
  await pad.tap('rightBumper');
  await expect(slider(page)).toHaveValue('481');
  await pad.hold('right', true);
  await expect(slider(page)).toHaveValue('1200');
  await pad.hold('right', false);
  await pad.tap('leftBumper', 'leftBumper');
  await expect(slider(page)).toHaveValue('0');

  const heroAt = () => onScreen(page, [6, 6]);
  await expect.poll(heroAt).toEqual([640, 360]);
  const scale = await scaleOf(page);
  await pad.sticks(1, 0, 0, 1);
  await expect.poll(async () => (await heroAt())[0]).toBeLessThan(600);
  await expect.poll(() => scaleOf(page)).toBeLessThan(scale / 2);
  await pad.sticks(0, 0, 0, 0);
  await pad.tap('y');
  await expect.poll(heroAt).toEqual([640, 360]);
  await pad.tap('down', 'up');
  await expect(page.locator('#enemy-info-box')).toContainText('Gate guard');
  await expect.poll(() => onScreen(page, [9, 9])).toEqual([640, 360]);

  await pad.tap('rightTrigger', 'leftTrigger', 'leftTrigger', 'leftTrigger');
  await expect(page.getByLabel('Speed')).toHaveText('0.25×');
  await pad.tap('a');
  await expect.poll(() => tickOf(page)).toBeGreaterThan(0);
  await pad.tap('a');
  await expect(button(page, 'Play')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), pad.tap('x')]);
  expect(download.suggestedFilename()).toBe('test-room-1.infight-replay');
  await pad.tap('b');
  await expect(page.locator('.replay')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 800, height: 380 }, hasTouch: true, isMobile: true });

  test('a tap seeks and a pinch zooms', async ({ game, page }) => {
    await openAtStart(page, game);
    await slider(page).tap();
    await expect.poll(async () => Math.round((await tickOf(page)) / 100)).toBe(6);

    await game.frames(2);
    const before = await scaleOf(page);
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...columns) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints: columns.map((x, id) => ({ x, y: 150, id })) });
    await touch('touchStart', 350, 450);
    await touch('touchMove', 300, 500);
    await touch('touchEnd');
    await expect.poll(async () => (await scaleOf(page)) / before).toBeCloseTo(2, 1);
  });
});

test('a run just played is watched, and saved as a file that the command line proves', async ({ game, page }) => {
  await game.play(room([hero([6, 6]), dummy('guard', [9, 6], { hp: 1 })], { objectives: [{ type: 'eliminate' }] }));
  await game.pointAt([9, 6]);
  await page.mouse.down();
  const ended = await game.until(({ outcome }) => outcome === 'won');
  await page.mouse.up();

  const saveBy = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    expect(download.suggestedFilename()).toBe('test-room-1.infight-replay');
    expect(JSON.parse(infight('replay', await download.path()))).toEqual(ended);
  };
  await saveBy(/save.*replay/i);
  await page.getByRole('button', { name: /watch/i }).click();
  await expect(page.locator('.replay')).toHaveAttribute('data-verdict', 'same');
  await expect(slider(page)).toBeVisible();
  await page.keyboard.press('End');
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(page.locator('.replay-ending')).toHaveText('Mission complete');
  await saveBy('Save');
  await page.getByRole('button', { name: /^Close/ }).click();
  await expect(page.getByRole('button', { name: /watch/i })).toBeVisible();
});

test('the error screen saves the run so far', async ({ game, page }) => {
  await game.play(BLAST);
  const { tick } = await game.ticks(30);
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('a fault') })));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  expect(JSON.parse(infight('replay', await download.path())).tick).toBeGreaterThanOrEqual(tick);
});

test('a version 1 file plays to its end, and says so if the rules have changed', async ({ game, page }) => {
  await openFile(page, game, VERSION_1);
  await expect(slider(page)).toBeVisible();
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Play again')).toBeVisible({ timeout: 90_000 });
  await expect(page.locator('#unit-panel')).toContainText('99882');
  const verdict = await page.locator('.replay:not([data-verdict=checking])').getAttribute('data-verdict');
  await expect(page.locator('.replay-notice')).toHaveText(verdict === 'same' ? '' : /other rules/);
});

test('a replay cut short is refused, and the game stays usable', async ({ game, page }) => {
  const path = game.save('cut.infight-replay', '');
  writeFileSync(path, readFileSync(VERSION_1).subarray(0, 9000));
  await openFile(page, game, path);
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.locator('input[type=file]').setInputFiles(VERSION_1);
  await expect(slider(page)).toBeVisible();
});
