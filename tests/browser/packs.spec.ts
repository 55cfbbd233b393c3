import { writeZip } from '../../src/pack/zip.ts';
import { filesOf, MANIFEST, room, TWO_ROOMS } from '../pack/twoRooms.ts';
import { expect, test } from './fixtures.ts';
import { host } from './host.ts';

test.use({ viewport: { width: 844, height: 390 }, reducedMotion: 'reduce', serviceWorkers: 'block' });

const button = (page, name) => page.getByRole('button', { name });

const dropZip = (page, files) =>
  page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'two-rooms.zip'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...writeZip(filesOf(files))],
  );

test('a dropped zip is won, remembered, replaced by a newer copy, and removed', async ({ page, game }) => {
  await game.open();
  await dropZip(page, TWO_ROOMS);
  await expect(button(page, '1. Hall')).toBeFocused();
  await expect(button(page, '2. Vault')).toBeDisabled();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.untilUnit('w', ({ hp }) => hp === 321);
  await page.keyboard.down('KeyD');
  await game.until(({ outcome }) => outcome === 'won');
  await page.keyboard.up('KeyD');
  await button(page, 'Next mission').click();
  await expect(page.getByRole('region', { name: 'Briefing' })).toContainText('Two rooms · Mission 2 of 2');

  await page.reload();
  await button(page, 'Missions').click();
  await expect(button(page, /^2\. /)).toBeDisabled();
  await button(page, 'Two rooms').click();
  await expect(button(page, '1. Hall')).toContainText(/S 0:\d\d/);
  await expect(button(page, '2. Vault')).toBeEnabled();

  await dropZip(page, { ...TWO_ROOMS, 'rooms/two.json': room('<b>Roof</b>') });
  await expect(button(page, '2. <b>Roof</b>')).toBeFocused();
  await button(page, 'Remove').click();
  await expect(button(page, 'Really remove it?')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Two rooms')).toHaveCount(0);
  const kept = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      return done((await done(indexedDB.open('infight'))).transaction('packs').objectStore('packs').count());
    });
  await expect.poll(kept).toBe(0);
});

test('a pack.json at a URL brings only what is beside it, and plays with the storage off', async ({ page, game }) => {
  const site = await host();
  for (const [path, bytes] of filesOf(TWO_ROOMS)) site.changed.set(`mine/${path}`, bytes);
  const looks = { warden: { image: '../icon-512.png' } };
  site.changed.set(
    'mine/rooms/pack.json',
    JSON.stringify({ ...MANIFEST, missions: ['two.json'], content: undefined, looks }),
  );
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.addInitScript(() => delete window.indexedDB);

  await page.goto(`${site.url}?level=mine/rooms/pack.json`);
  await expect(page.getByRole('alert')).toContainText('"../icon-512.png" is not inside the pack');
  expect(asked.filter((url) => url.includes('mine/icon'))).toEqual([]);
  await button(page, 'Load from URL').click();
  await page.getByRole('textbox').fill('mine/pack.json');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('stays in the list only while this tab is open');
  await button(page, '1. Hall').click();
  await button(page, 'Start').click();
  await game.untilUnit('w', ({ hp }) => hp === 321);
  site.close();
});
