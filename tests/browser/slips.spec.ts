// Nothing is lost to one slip.
import { fileURLToPath } from 'node:url';
import { dummy, expect, hero, room, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name }).last();
const fixture = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

test.use({ reducedMotion: 'reduce' });

test('a run ends only on a second press, and Back opens the menu', async ({ page, game }) => {
  await game.play(room([hero([4, 5])]));
  const walked = async () => {
    await page.keyboard.down('KeyD');
    await game.untilUnit('hero', ({ at }) => at[0] > 5);
    await page.keyboard.up('KeyD');
  };
  const column = async () => (await game.unit('hero')).at[0];
  await walked();
  await page.keyboard.press('Backspace');
  await expect(page.getByText('again to restart')).toBeVisible();
  expect(await column()).toBeGreaterThan(5);
  await page.keyboard.press('Backspace');
  expect(await column()).toBe(4);

  await walked();
  await page.goBack();
  await button(page, /^Restart/).click();
  expect(await column()).toBeGreaterThan(5);
  await button(page, 'Really restart?').click();
  expect(await column()).toBe(4);
});

test('a reload stays in the editor, and Back goes from a play-test to it and on to the title', async ({
  page,
  game,
}) => {
  await game.play({ ...room([hero([4, 5])]), name: 'Never changed' });
  await page.keyboard.press('Escape');
  await button(page, 'Edit this level').click();
  const heading = page.locator('.editor').getByRole('heading', { name: 'Never changed' });
  await expect(heading).toBeVisible();
  await page.reload();
  await expect(heading).toBeVisible();

  await page.evaluate(() => location.assign('#level=1.9.cut'));
  await expect(page.getByRole('alert')).toContainText('cut short');
  // A click fails on anything that is drawn under something else.
  await page.locator('.problems').getByRole('button', { name: 'Close' }).click();

  await page.keyboard.press('KeyP');
  await game.until(({ tick }) => tick > 0);
  await page.goBack();
  await expect(heading).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Level editor')).toBeVisible();
});

test('a skirmish link is forgotten once it is left', async ({ page, game }) => {
  await game.open('?level=skirmish&seed=7');
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  await button(page, 'Title screen').click();
  await page.reload();
  await expect(button(page, 'Level editor')).toBeVisible();
  expect(await game.state()).toBeNull();
});

test('a save opens from Load level and a replay from Import, which comes back to the run', async ({ page, game }) => {
  await game.open();
  await page.getByLabel('Load level').setInputFiles(fixture('storage/fixtures/backup-1.json'));
  await expect(page.getByText(/^Imported .*settings/)).toBeVisible();
  await page.getByLabel('Load level').setInputFiles(game.save('mine.json', room([hero([4, 5])])));
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  const paused = await game.state();
  await button(page, 'Settings').click();
  await button(page, 'Saved data').click();
  await page.getByLabel('Import').setInputFiles(fixture('replay/fixtures/version-1.infight-replay'));
  await button(page, /^Close/).click();
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await game.state()).toEqual(paused);
});

test('all of a level’s warnings wait in the pause', async ({ page, game }) => {
  const typos = Array.from({ length: 7 }, (_, index) => dummy(`foe${index}`, [8 + index, 5], { [`typo${index}`]: 1 }));
  await page.clock.install();
  await game.play(room([hero([4, 5]), ...typos]));
  await expect(page.locator('.problems')).toContainText('Esc to read all 7');
  await page.keyboard.press('Space');
  await page.clock.fastForward(60_000);
  await expect(page.locator('.problems li')).toHaveCount(7);
  await expect(page.locator('.problems li').last()).toBeInViewport();
});

test.describe('in Safari', () => {
  test.use({
    hasSound: true,
    userAgent: 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/605.1.15',
  });

  test('the first save asks to be kept and warns of the seven days, and sound passes the silent switch', async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: 'auto' };
      navigator.storage.persist = async () => Object.assign(window, { wasAsked: true });
    });
    await game.open();
    expect(await page.evaluate(() => [window.wasAsked, navigator.audioSession.type])).toEqual([undefined, 'playback']);
    await button(page, 'Settings').click();
    await page.getByLabel('Blood').uncheck();
    await expect(page.getByRole('alert')).toContainText('seven days');
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  });
});
