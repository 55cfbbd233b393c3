import AxeBuilder from '@axe-core/playwright';
import { dummy, expect, hero, room, test } from './fixtures.ts';

const range = room([hero([5, 5]), dummy('foe', [12, 5], { hp: 5000 })]);
const button = (page, name) => page.getByRole('button', { name }).last();

async function openSettings(page, part = 'Sound and comfort') {
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, part).click();
}

async function backToPlay(page) {
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.locator('.menu')).toHaveCount(0);
}

test('settings and rebound keys take effect, survive a reload, and travel in an export', async ({ page, game }) => {
  await game.play(range);
  const panelWidth = async () => (await page.locator('#unit-panel').boundingBox()).width;
  const usualWidth = await panelWidth();
  await openSettings(page);
  await page.getByLabel('HUD size').fill('120');
  await page.getByLabel('Patterns').check();
  await button(page, 'Controls').click();
  await button(page, 'Move right, key').click();
  await page.keyboard.press('KeyF');
  await expect(page.locator('.settings [role=status]')).toHaveText(
    '“Move right” is on F. “Melee” had it, and now has D.',
  );
  await button(page, 'Tactical pause, other key').click();
  await page.mouse.down({ button: 'middle' });
  await page.mouse.up({ button: 'middle' });
  await button(page, /^Fire, key/).click();
  await page.keyboard.press('Escape');
  await expect(button(page, /^Fire, key/)).toHaveText('Left click');

  await page.reload();
  await game.until(({ tick }) => tick > 0);
  expect((await panelWidth()) / usualWidth).toBeCloseTo(1.2);
  await expect(page.locator('.page')).toHaveClass(/patterns/);
  await page.keyboard.down('KeyF');
  await game.untilUnit('hero', ({ at }) => at[0] > 6);
  await page.keyboard.up('KeyF');
  await page.mouse.click(640, 400, { button: 'middle' });
  await expect(page.getByText('Tactical pause')).toBeVisible();

  await openSettings(page, 'Saved data');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await button(page, 'Controls').click();
  await button(page, 'Reset all').dblclick();
  await expect(button(page, 'Move right, key')).toHaveText('F');
  await button(page, 'Really reset?').click();
  await expect(button(page, 'Move right, key')).toHaveText('D');
  await button(page, 'Saved data').click();
  await page.getByLabel('Import').setInputFiles(game.save('notes.txt', '{}'));
  await expect(page.getByRole('alert')).toContainText('notes.txt cannot be imported');
  await page.getByLabel('Import').setInputFiles(await download.path());
  await expect(page.getByText(/^Imported .*settings/)).toBeVisible();
  await button(page, 'Controls').click();
  await expect(button(page, 'Move right, key')).toHaveText('F');
});

test('damaged settings are set aside, and the player is told', async ({ page, game }) => {
  const damaged = '{"version":1,"data":{"blo';
  await page.addInitScript((text) => localStorage.setItem('infight.settings', text), damaged);
  await game.play(range);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await openSettings(page);
  await page.getByLabel('Blood').uncheck();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test('with storage forbidden, settings last for the visit', async ({ page, game }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await game.play(range);
  await openSettings(page);
  await page.getByLabel('Patterns').check();
  await expect(page.getByRole('alert')).toContainText('switched off');
  await backToPlay(page);
  await game.ticks(5);
  await expect(page.locator('.page')).toHaveClass(/patterns/);
});

test('a change in another tab shows in this one', async ({ page, game, context }) => {
  await game.play(range);
  await openSettings(page);
  const other = await context.newPage();
  await other.goto(new URL('icon-192.png', page.url()).href);
  await other.evaluate(() => localStorage.setItem('infight.settings', '{"version":1,"data":{"blood":false}}'));
  await expect(page.getByLabel('Blood')).not.toBeChecked();
});

test('axe-core finds nothing serious in any menu', async ({ page, game }) => {
  test.slow();
  // The game draws on behind its menus, and a small window leaves axe more of the processor.
  await page.setViewportSize({ width: 844, height: 390 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const check = async (name) => {
    await game.frames(2);
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .setLegacyMode()
      .analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        name,
      )
      .toEqual([]);
  };
  const visit = async (...names) => {
    for (const name of names) {
      await button(page, name).click();
      await check(String(name));
    }
  };

  await game.open();
  await check('title');
  await visit('Skirmish', 'Controls', 'Credits', 'Missions');
  await button(page, /^Play$/).click();
  await expect(page.getByRole('region', { name: 'Briefing' })).toBeVisible();
  await check('briefing');
  await game.open();
  await button(page, /editor/i).click();
  await expect(page.locator('.ed-stage')).toBeVisible();
  await check('editor');

  await game.play(room([hero([5, 5]), { kind: 'exit', at: [7, 5] }], { objectives: [{ type: 'exit' }] }));
  await page.keyboard.press('Escape');
  await check('Esc menu');
  await visit('Settings', 'Controls', 'Sticks', 'Saved data');
  await backToPlay(page);
  await page.keyboard.down('KeyD');
  await expect(button(page, 'Play again')).toBeVisible();
  await check('results');
});
