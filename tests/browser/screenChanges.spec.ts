// A change of screen never acts for the player.
import { dummy, expect, hero, room, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name }).last();
const FRAG = { grenades: { gas: 0, flashbang: 0, frag: 1, f1: 0 } };

test.use({ reducedMotion: 'reduce' });

test('whatever interrupts a throw puts the pin back', async ({ page, game }) => {
  await game.play(room([hero([4, 5], FRAG), dummy('foe', [14, 5], { hp: 5000 })]));
  const { keyboard } = page;
  const inHand = page.getByText('puts the pin back');
  const resume = () => button(page, 'Resume').click();
  const pullPin = async () => {
    await game.ticks(45);
    await keyboard.down('KeyG');
    await expect(inHand).toBeVisible();
  };

  for (const interrupt of [
    () => keyboard.press('Escape'),
    () => keyboard.press('Space'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    await pullPin();
    await interrupt();
    await keyboard.up('KeyG');
    await resume();
  }

  await pullPin();
  await keyboard.press('Space');
  await keyboard.press('KeyR');
  await expect(inHand).toHaveCount(0);
  await resume();
  await keyboard.up('KeyG');

  // macOS reports no key that comes up while Cmd is held.
  await pullPin();
  await keyboard.press('Meta');
  await expect(inHand).toHaveCount(0);
  await keyboard.up('KeyG');

  // The only grenade is still there, and a throw that is held through a pause goes on.
  await game.pointAt([14, 5]);
  await pullPin();
  await keyboard.press('Space');
  await keyboard.press('Space');
  await keyboard.up('KeyG');
  await game.untilUnit('foe', ({ hp }) => hp < 5000);
});

test('in a mission’s menus, a double-click counts once', async ({ page, game }) => {
  await game.play(room([hero([4, 5])]));
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.keyboard.press('Escape');
  const paused = await game.state();
  await button(page, 'Save replay').dblclick();
  await expect.poll(() => downloads.length).toBe(1);
  await button(page, /^Restart/).dblclick();
  expect(await game.state()).toEqual(paused);

  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, /^Dodge, key/).dblclick();
  await expect(button(page, /^Dodge, key/)).toHaveText('Press…');
  await button(page, /^Back$/).click();
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await expect(button(page, /^Fire, key/)).toHaveText('Left click');
  await button(page, /^Dodge, key/).click();
  await button(page, /^Dodge, key/).click();
  await expect(button(page, /^Dodge, key/)).toHaveText('Left click');
  await page.keyboard.press('Escape');

  // Dodge is on the left button now, and would move the survivor.
  await button(page, 'Resume').dblclick();
  await game.ticks(20);
  expect((await game.unit('hero')).at).toEqual([4, 5]);
  expect(downloads).toHaveLength(1);
});

test('in the editor, a double-click paints and deletes nothing, and a dropdown keeps its keys', async ({
  page,
  game,
}) => {
  await game.play(room([hero([4, 5]), dummy('foe', [9, 5])]));
  await page.keyboard.press('Escape');
  await button(page, 'Edit this level').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Test room');
  await page.getByLabel('Name', { exact: true }).fill('Kept');
  await page.getByRole('button', { name: 'Brush', exact: true }).click();
  const drafts = () => page.evaluate(() => Object.values(localStorage).sort());
  await button(page, 'Drafts').click();
  const saved = await drafts();

  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).dblclick();
  await expect(button(page, 'Delete for good')).toBeVisible();
  await button(page, /^Kept/).dblclick();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('KeyP');
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  await button(page, 'Back to the editor').dblclick();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await drafts()).toEqual(saved);

  await page.keyboard.press('Control+a');
  const kind = page.getByLabel('AI', { exact: true });
  await kind.focus();
  await page.keyboard.type('antelope');
  await page.keyboard.press('Backspace');
  await expect(kind).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await game.state()).toBeNull();
});

test.describe('with sound', () => {
  test.use({ hasSound: true });

  test('a hidden tab stays silent', async ({ page, game }) => {
    await game.play(room([hero([4, 5])]));
    await page.keyboard.press('KeyW');
    await page.waitForFunction(() => window.Howler.ctx.state === 'running');
    await page.evaluate(async () => {
      // A headless tab is never hidden, so this does what hiding does: no more frames, and then the event.
      await new Promise((resolve) => Object.assign(window, { requestAnimationFrame: resolve }));
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
      await new Promise((resolve) => setTimeout(resolve, 1000));
    });
    await expect.poll(() => page.evaluate(() => window.Howler.ctx.state)).toBe('suspended');
  });
});
