import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const mapOf = (page) => page.getByRole('application', { name: 'Map' });

export async function openEditor(page) {
  await button(page, 'Level editor').click();
  await expect(mapOf(page)).toHaveAttribute('data-view');
}

/** The map is drawn on the frame after a change, and only then says where its tiles are. */
export async function viewOf(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return mapOf(page).getAttribute('data-view');
}

export async function pixelOf(page, [column, row]) {
  const [left, top, scale] = (await viewOf(page)).split(' ').map(Number);
  const { x, y } = await mapOf(page).boundingBox();
  return [x + left + column * scale, y + top + row * scale];
}

export async function drag(page, from, to = from) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

export async function exportedFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return readFileSync(await download.path());
}

export const exported = async (page) => JSON.parse(String(await exportedFile(page)));
