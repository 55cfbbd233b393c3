import { button, drag, exported, mapOf, openEditor, pixelOf, viewOf } from './editorPage.ts';
import { expect, test } from './fixtures.ts';
import { plugInPad } from './pad.ts';

test('a level is drawn, played, found again after a reload, and shared', async ({ page, game, browser }) => {
  // It starts the game three times.
  test.slow();
  await game.open();
  await openEditor(page);
  await page.getByLabel('Name', { exact: true }).fill('The <b>cell</b>');
  await button(page, 'Room').click();
  await drag(page, [7, 10], [11, 13]);
  await button(page, 'Knight').click();
  await drag(page, [7, 11]);

  await page.getByRole('button', { name: /knight at \[7, 11\] is in a wall/ }).click();
  await drag(page, [7, 11], [9, 11]);
  await page.getByLabel('Id', { exact: true }).pressSequentially('prisoner');
  await page.getByLabel('HP', { exact: true }).fill('77');
  await page.getByLabel('AI', { exact: true }).selectOption('off');
  await expect(page.getByText('No problems')).toBeVisible();
  const view = await viewOf(page);

  await page.keyboard.press('p');
  await game.until(({ tick }) => tick > 5);
  const prisoner = { id: 'prisoner', kind: 'knight', at: [9, 11], hp: 77 };
  expect(await game.unit('prisoner')).toMatchObject(prisoner);
  // A hidden editor takes no keys: this would delete the knight.
  await page.keyboard.press('Delete');
  await page.keyboard.press('p');
  await expect(mapOf(page)).toBeVisible();
  expect(await viewOf(page)).toBe(view);
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel('AI', { exact: true })).toHaveValue('');
  await page.keyboard.press('Control+y');
  await expect(page.getByLabel('AI', { exact: true })).toHaveValue('off');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'The <b>cell</b>' })).toBeVisible();
  const draft = await exported(page);
  expect(draft.grid.slice(10, 14).map((row) => row.slice(7, 12))).toEqual(['#####', '#...#', '#...#', '#####']);
  expect(draft.entities.at(-1)).toEqual({ ...prisoner, ai: 'off' });

  await button(page, 'Share').click();
  const link = await page.getByLabel('Share link').inputValue();
  await page.goto('about:blank');
  const profile = await browser.newContext();
  const friend = await profile.newPage();
  await friend.goto(link);
  await friend.waitForFunction(() => window.infight?.state());
  expect(await friend.evaluate(() => window.infight.state().units.at(-1))).toMatchObject(prisoner);
  await profile.close();
});

test('a dropped file with errors opens once the editor has said what it cannot keep', async ({ page, game }) => {
  await game.open();
  await openEditor(page);
  const text = `{ "grid": ["#####", "#@..#", "#####"], "legend": { "@": "scout" }, "by": "me", // mine
    "entities": [{ "kind": "knigt", "at": [3, 1] }] }`;
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'mine.json'));
    return transfer;
  }, text);
  await mapOf(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog')).toContainText('comments are dropped');
  await button(page, 'Open as a new draft').click();
  await page.getByRole('button', { name: /did you mean "knight"/ }).click();
  await page.getByLabel('Kind', { exact: true }).selectOption('knight');

  await page.getByRole('tab', { name: 'Mission' }).click();
  await button(page, '+ Area').click();
  await drag(page, [2, 1], [3, 1]);
  await expect(page.getByLabel('Enter width')).toHaveValue('2');
  await page.getByLabel('Do 1', { exact: true }).selectOption('explode');
  expect(await exported(page)).toEqual({
    grid: ['#####', '#@..#', '#####'],
    legend: { '@': 'scout' },
    by: 'me',
    entities: [{ kind: 'knight', at: [3, 1] }],
    triggers: [{ when: { enter: [2, 1, 2, 1] }, do: [{ explode: 'gas', at: [3, 1] }] }],
  });
});

test('a gamepad is told that it cannot draw, and can walk the buttons and leave', async ({ page, game }) => {
  const pad = await plugInPad(page, game);
  const note = page.getByText('Drawing needs a mouse');
  await game.open();
  await openEditor(page);
  await expect(note).toBeHidden();
  await pad.tap('right');
  await expect(note).toBeVisible();
  await expect(button(page, 'Menu')).toBeFocused();
  await pad.tap('right', 'a');
  await expect(page.getByRole('dialog', { name: 'Drafts' })).toBeVisible();
  await pad.tap('b');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(mapOf(page)).toBeVisible();
  await pad.tap('b');
  await expect(mapOf(page)).toBeHidden();
  await expect(button(page, 'Level editor')).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('one finger paints, and two zoom without painting', async ({ page, game, context }) => {
    await game.open();
    await openEditor(page);
    const before = await exported(page);
    await page.getByRole('tab', { name: 'Level' }).tap();
    await expect(page.getByText('Two fingers pan and zoom.')).toBeVisible();
    const session = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    const [first, second, third] = await Promise.all([2, 4, 6].map((column) => pixelOf(page, [column, 1])));
    await touch('touchStart', first);
    await touch('touchMove', second);
    await touch('touchEnd');
    await touch('touchStart', third);
    await touch('touchStart', third, second);
    await touch('touchMove', third, first);
    await touch('touchEnd');
    await expect.poll(async () => (await pixelOf(page, [4, 1]))[0]).toBeCloseTo(first[0], -1);
    expect((await exported(page)).grid).toEqual(before.grid.with(1, '#.###..................#'));
  });
});
