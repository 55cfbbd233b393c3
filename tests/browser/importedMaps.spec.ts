import { button, drag, exported, mapOf, openEditor } from './editorPage.ts';
import { expect, test } from './fixtures.ts';
import { phoneFaults } from './layoutFaults.ts';

const tiles = (name, data) => ({ type: 'tilelayer', name, width: 5, height: 1, data });
const object = (type, column, more = {}) => ({ type, x: column * 16 + 8, y: 8, point: true, ...more });
/** Won at once, and with a note for each of its lamps. */
const MAP = {
  ...{ type: 'map', orientation: 'orthogonal', width: 5, height: 1, tilewidth: 16, tileheight: 16, tilesets: [] },
  layers: [
    tiles('Walls', [1, 0, 0, 0, 0]),
    tiles('Hedges', [0, 0, 0, 0, 1]),
    {
      type: 'objectgroup',
      objects: [object('player', 2), object('exit', 2), ...[...'abcdefgh'].map((name) => object(`lamp-${name}`, 1))],
    },
  ],
};

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test('the results of a map have its notes, its other walls and the way to the editor', async ({ page, game }) => {
    await game.play(MAP);
    await page
      .getByRole('region', { name: 'Results' })
      .getByText(/notes on/)
      .tap();
    await expect(page.getByText(/lamp-a/)).toBeVisible();
    expect(await page.evaluate(phoneFaults)).toEqual([]);
    await page.getByLabel('Walls').selectOption('Hedges');
    await expect(page.getByText(/lamp-h/)).toBeHidden();
    await button(page, 'Edit this level').tap();
    await expect(mapOf(page)).toBeVisible();
    expect((await exported(page)).grid).toEqual(['....#']);
  });
});

test('a problem leads to its line, and a spawned unit can be renamed and picked', async ({ page, game }) => {
  const spawn = { kind: 'knight', id: 'late', at: [3, 1] };
  const level = {
    grid: ['#####', '#...#', '#####'],
    entities: [{ kind: 'player', at: [1, 1], hp: 'lots' }],
    objectives: [{ type: 'eliminate', ids: ['late'] }],
    triggers: [{ when: { seconds: 1 }, do: [{ spawn }] }],
  };
  await game.open();
  await openEditor(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
  await chooser.setFiles(game.save('late.json', level));
  await page.getByRole('button', { name: /late\.json:\d+.*lots/ }).click();
  await page.keyboard.type('77');
  await expect(page.getByRole('dialog')).toContainText('Now all of it can be kept');
  await button(page, 'Open as a new draft').click();

  await page.getByRole('tab', { name: 'Mission' }).click();
  await page.getByRole('button', { name: /^T1/ }).click();
  await page.getByLabel('Id', { exact: true }).fill('boss');
  await button(page, '+ Unit down').click();
  await drag(page, [3, 1]);
  expect(await exported(page)).toMatchObject({
    entities: [{ hp: 77 }],
    objectives: [{ ids: ['boss'] }],
    triggers: [{ do: [{ spawn: { id: 'boss' } }] }, { when: { down: 'boss' } }],
  });
});
