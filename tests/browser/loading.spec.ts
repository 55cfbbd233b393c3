import { shareFragment } from '../../src/storage/shareLink.ts';
import { dummy, expect, hero, room, test } from './fixtures.ts';

const withEnemy = (id, stats = {}) => room([hero([4, 5]), dummy(id, [8, 5], stats)]);

const drop = (page, files) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of entries) dataTransfer.items.add(new File([JSON.stringify(content)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));

/** Its walls are known only from its tileset, which is a file of its own. */
const TILESET = {
  type: 'tileset',
  name: 'rocks',
  tilecount: 2,
  tiles: [{ id: 1, properties: [{ name: 'solid', type: 'bool', value: true }] }],
};
const tiles = (name, data) => ({ type: 'tilelayer', name, width: 5, height: 1, data });
const MAP = {
  type: 'map',
  orientation: 'orthogonal',
  ...{ width: 5, height: 1, tilewidth: 16, tileheight: 16 },
  tilesets: [{ firstgid: 1, source: '../sets/rocks.json' }],
  layers: [tiles('Ground', [2, 2, 2, 2, 1]), tiles('Hedges', [0, 1, 1, 1, 1])],
};
const startsAt = (game, column) => game.until(({ units }) => String(units[0].at) === `${column},0`);

test('the title screen loads by picker, drop and URL, and shows what is wrong with a file', async ({ page, game }) => {
  await game.open();
  expect(await game.state()).toBeNull();
  const picker = page.getByLabel('Load level');
  await picker.setInputFiles(game.save('mine.json', withEnemy('a', { kind: 'riflman' })));
  await expect(page.getByRole('alert')).toContainText(/mine\.json:\d+:\d+: error:.*rifleman/);
  await picker.setInputFiles(game.save('mine.json', withEnemy('picked', { percepton: 3 })));
  await game.untilUnit('picked', Boolean);
  await expect(page.getByRole('alert')).toContainText(/warning:.*percepton/);
  await game.ticks(5);

  await drop(page, { 'rocks.json': TILESET, 'map.json': MAP });
  await startsAt(game, 4);
  await page.keyboard.press('Escape');
  await page.getByLabel('Walls').selectOption('Hedges');
  await startsAt(game, 0);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Title screen' }).click();
  await page.route('**/maps/map.json', (route) => route.fulfill({ json: MAP }));
  await page.route('**/sets/rocks.json', (route) => route.fulfill({ json: TILESET }));
  await page.getByRole('button', { name: 'Load from URL' }).click();
  await page.getByRole('textbox').fill('maps/missing.json');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/missing\.json.*404/);
  await page.getByRole('textbox').fill('maps/map.json');
  await page.keyboard.press('Enter');
  await startsAt(game, 4);
});

test('an LDtk project offers its levels, and an empty one can be filled with enemies', async ({ page, game }) => {
  const hall = (identifier, width, height) => ({
    identifier,
    layerInstances: [
      {
        __identifier: 'Walls',
        __type: 'IntGrid',
        ...{ __cWid: width, __cHei: height, __gridSize: 16 },
        intGridCsv: Array.from({ length: width * height }, (_, cell) => Number(cell < width)),
      },
    ],
  });
  await game.open();
  await drop(page, {
    'halls.ldtk': { jsonVersion: '1.5.3', defs: {}, levels: [hall('Closet', 3, 3), hall('Hangar', 40, 20)] },
  });
  await game.until(({ units }) => units[0].at[0] < 3);
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('Hangar');
  expect((await game.until(({ units }) => units[0].at[0] > 3)).units).toHaveLength(1);

  await expect(page.getByText('fills this empty map')).toBeVisible();
  await page.keyboard.press('Enter');
  await game.until(({ units }) => units.filter(({ side }) => side === 'enemy').length >= 3);
  await expect(page.locator('#objectives')).toContainText('Down every enemy');
  await expect(page.getByText('fills this empty map')).toHaveCount(0);
});

test('a broken file opens in the editor, and a share link starts at once', async ({ page, game }) => {
  await game.open();
  await drop(page, { 'mine.json': { ...withEnemy('a', { at: [0, 0] }), name: 'Walled in' } });
  await page.getByRole('button', { name: 'Edit this level' }).click();
  const editor = page.locator('.editor');
  await expect(editor.getByRole('region', { name: 'Problems' })).toContainText(/in a wall/);
  await drop(page, { 'other.json': { ...withEnemy('dropped'), name: 'Dropped in' } });
  // Until the file has been read, a dialog takes the keys.
  await expect(editor.getByRole('heading', { name: 'Dropped in' })).toBeVisible();
  await expect(editor.getByRole('dialog')).toHaveCount(0);
  await expect(editor).not.toContainText(/in a wall/);
  expect(await game.state()).toBeNull();
  await page.keyboard.press('KeyP');
  await game.untilUnit('dropped', Boolean);
  await page.keyboard.press('KeyP');
  await expect(editor).toBeVisible();

  await page.evaluate((hash) => location.assign(hash), shareFragment(withEnemy('shared')));
  await game.untilUnit('shared', Boolean);
  await expect(editor).toBeHidden();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Edit this level' }).click();
  await expect(editor).toBeVisible();
  await expect(page).toHaveURL((url) => url.hash === '');
  await page.keyboard.press('KeyP');
  await game.untilUnit('shared', Boolean);
});

test('a wrong address leaves the title screen, whose first button plays', async ({ page, game }) => {
  await game.open('?level=outpost&seed=soon');
  await expect(page.getByRole('alert')).toContainText('"seed" must be a whole number');
  await expect(page.locator('.menu :focus')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Briefing' }).locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await game.until(({ tick, units }) => tick > 0 && units.length > 1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('saving the file reloads it, and a broken save keeps the last good level', async ({ page, game }) => {
  const listening = page.waitForResponse('**/live-events');
  await game.play(withEnemy('first'));
  await listening;
  game.save('level.json', '{ "grid": [');
  await expect(page.getByRole('alert')).toContainText(/level\.json:1:\d+: error/);
  expect((await game.ticks(5)).units[1].id).toBe('first');
  game.save('level.json', withEnemy('second'));
  await game.untilUnit('second', Boolean);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
