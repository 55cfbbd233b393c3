import { dummy, expect, hero, room, test } from './fixtures.ts';
import { host } from './host.ts';

const button = (page, name) => page.getByRole('button', { name });

test.use({ reducedMotion: 'reduce', serviceWorkers: 'allow' });

test('after a visit to the title alone, it plays and saves a replay while the host never answers', async ({
  page,
  game,
}) => {
  const site = await host();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.silentOn = /./;
  await page.goto(`${site.url}?level=paddock`, { timeout: 15_000 });
  await game.until(({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  expect(download.suggestedFilename()).toMatch(/\.infight-replay$/);
  site.close();
});

test.describe('with no kept copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a level or a part that never comes is shown loading, and can be cancelled', async ({ page }) => {
    const site = await host();
    site.silentOn = /slow\.json|openEditor/;
    // The oldest browsers that the game runs in lack it.
    await page.addInitScript(() => delete URL.canParse);
    await page.clock.install();
    await page.goto(`${site.url}?level=slow.json`);
    await expect(page.getByText('Loading slow.json…')).toBeVisible();
    await button(page, 'Cancel').click();
    await button(page, 'Level editor').click();
    await expect(page.getByText('Loading the editor…')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.locator('.problems')).toHaveCount(0);

    await button(page, 'Load from URL').click();
    await page.getByRole('textbox').fill('slow.json');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Loading slow.json…')).toBeVisible();
    await page.clock.fastForward(15_000);
    await expect(page.getByRole('alert')).toContainText('the server sent nothing for 15 seconds');
    site.close();
  });

  test('a failed download is told in plain words, and its error stays behind', async ({ page, game, context }) => {
    await context.route(/generate-|trackWorker-/, (route) => route.abort());
    await game.open('?level=skirmish');
    await expect(page.getByRole('alert')).toContainText('a part of the game could not be downloaded');
    await page.getByLabel('Load level').setInputFiles(game.save('mine.json', room([hero([5, 5])])));
    await game.until(({ tick }) => tick > 0);
    await page.keyboard.press('Escape');
    await button(page, 'Save replay').click();
    await expect(page.getByRole('alert')).toContainText('The replay could not be saved');
    await button(page, 'Resume').click();
    await expect(page.getByRole('alert')).toHaveCount(0);

    await context.route(/createView-/, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('alert')).toHaveText(/^The game could not be downloaded.*Reload\s*$/);
  });
});

test('more tabs than a browser has connections can follow one file', async ({ page, game }) => {
  const withEnemy = (id) => room([hero([4, 5]), dummy(id, [8, 5])]);
  await game.play(withEnemy('first'));
  // Seven more listeners take the same connections as seven more tabs would, and draw nothing.
  await page.evaluate(() => {
    const opened = () => new Promise((resolve) => new EventSource('live-events').addEventListener('open', resolve));
    return Promise.all(Array.from({ length: 7 }, opened));
  });
  game.save('level.json', withEnemy('second'));
  await game.untilUnit('second', Boolean);
});
