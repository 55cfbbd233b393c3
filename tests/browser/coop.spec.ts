import { inFirefox } from './firefox.ts';
import { dummy, expect, hero, room, test } from './fixtures.ts';
import { plugInPad } from './pad.ts';

const LEVEL = room([hero([3, 3]), dummy('guard', [20, 9])], { name: 'Our own level' });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const roomOf = (page) => page.evaluate(() => window.infight?.room() ?? null);
const ownUnit = async (page) => (await roomOf(page))?.players.find(({ you }) => you)?.unit;
const columnOf = (page, id) =>
  page.evaluate((unit) => window.infight.state().units.find((other) => other.id === unit).at[0], id);

test('Chromium and Firefox play one room, on a level that only one of them had', async ({ page, game }) => {
  test.slow();
  await page.goto(await game.host());
  await button(page, 'Co-op').click();
  await button(page, 'Open a room').click();
  await page.getByLabel('Your name').fill('<i>Ash</i>');
  const invitation = await page.locator('.invitation output').textContent();
  expect(invitation).toBe(page.url());
  await button(page, 'Choose a mission').click();
  await page.locator('input[type=file]').setInputFiles(game.save('level.json', LEVEL));
  await expect(page.getByRole('heading', { name: LEVEL.name })).toBeVisible();

  await inFirefox(async (friend) => {
    await friend.setViewport({ width: 640, height: 360 });
    await friend.evaluateOnNewDocument(() => delete window.AudioContext);
    await friend.goto(invitation);
    await friend.waitForSelector('.room-lobby .selector');
    expect(await friend.$eval('.room-lobby', (lobby) => lobby.textContent)).toMatch(/Our own level.*<i>Ash<\/i>/s);
    await friend.locator('button::-p-text(Ready)').click();
    await button(page, 'Start').click();
    for (const each of [page, friend]) await expect.poll(async () => (await roomOf(each)).players.length).toBe(2);

    for (const [walker, watcher] of [
      [page, friend],
      [friend, page],
    ]) {
      const unit = await ownUnit(walker);
      const from = await columnOf(watcher, unit);
      await walker.keyboard.down('d');
      await expect.poll(() => columnOf(watcher, unit)).toBeGreaterThan(from + 1);
      await walker.keyboard.up('d');
    }
    await page.keyboard.press('KeyG', { delay: 100 });
    await friend.waitForFunction(() => window.infight.state().clouds.length > 0);
    const { tick } = await game.state();
    await expect(async () => {
      const [ours, theirs] = await Promise.all([roomOf(page), roomOf(friend)]);
      expect(ours.confirmed.tick).toBeGreaterThan(tick);
      expect(theirs.confirmed).toEqual(ours.confirmed);
    }).toPass({ intervals: [100] });
    expect([(await roomOf(page)).resyncs, (await roomOf(friend)).resyncs]).toEqual([0, 0]);
  });
});

test('a copy with no host says how to start one, can be pointed at one, and fetches the client only then', async ({
  page,
  game,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.open();
  const atTitle = fetched.length;
  await button(page, 'Co-op').click();
  await expect(page.getByText('npx infight host')).toBeVisible();
  expect(fetched.slice(atTitle)).toContainEqual(expect.stringMatching(/\/enter-.*\.js$/));

  const host = await game.host();
  await page.locator('#host').fill(new URL(host).host);
  await button(page, 'Open a room').click();
  await expect(page.locator('.invitation output')).toContainText(`host=${encodeURIComponent(host)}`);
});

test('a gamepad joins at the same screen, steers its own survivor, and leaves it to the AI', async ({ page, game }) => {
  const pad = await plugInPad(page, game);
  await game.play(LEVEL);
  await page.keyboard.press('KeyR', { delay: 100 });
  await pad.tap('a');
  await expect(page.getByRole('region', { name: 'Player 2' }).locator('svg').first()).toBeVisible();
  const [first, second] = (await game.state()).units.filter(({ side }) => side === 'squad');
  await pad.sticks(0, 1, 0, 0);
  await game.untilUnit(second.id, ({ at }) => at[1] > second.at[1] + 2);
  expect((await game.unit(first.id)).at[1]).toBeLessThan(first.at[1] + 1);
  await pad.unplug();
  await expect(page.getByRole('region', { name: 'Player 2' })).toHaveCount(0);
});
