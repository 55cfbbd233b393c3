import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { button, drag, exported, openEditor } from './editorPage.ts';
import { expect, test } from './fixtures.ts';

const LEVEL = {
  grid: ['#########', '#.......#', '#.P...x.#', '#.......#', '#########'],
  legend: { P: 'player' },
  objectives: [],
  furniture: [{ kind: 'medicine-cabinet', at: [6, 2] }],
};
/** On the cabinet's top: its cross, and the white beside it. */
const [CROSS, WHITE] = [
  [6, 1.89],
  [5.68, 1.89],
];

/** Runs in the page. */
async function colorAt(at) {
  // The game has drawn by then, and the browser has yet to clear its canvas.
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(document.querySelector('#stage canvas'), 0, 0, innerWidth, innerHeight);
  return [...copy.getImageData(...window.infight.toScreen(at), 1, 1).data.subarray(0, 3)];
}

for (const renderer of ['Canvas', 'WebGL']) {
  test(`${renderer} draws a piece on a crate until the crate breaks`, async ({ page, game }) => {
    await page.setViewportSize({ width: 800, height: 450 });
    if (renderer === 'WebGL') await page.addInitScript(poseAsGraphicsCard);
    await game.play(LEVEL);
    const distance = async (at, color) =>
      Math.max(...(await page.evaluate(colorAt, at)).map((part, index) => Math.abs(part - color[index])));
    await expect.poll(() => distance(CROSS, [0x5f, 0x87, 0x90])).toBeLessThan(12);
    expect(await distance(WHITE, [0xdd, 0xe2, 0xe2])).toBeLessThan(12);
    await game.pointAt([7.2, 2]);
    await expect(async () => {
      await page.mouse.down();
      await game.ticks(20);
      await page.mouse.up();
      await game.ticks(10);
      expect(await distance(WHITE, [0xdd, 0xe2, 0xe2])).toBeGreaterThan(40);
      expect(await distance(CROSS, [0x5f, 0x87, 0x90])).toBeGreaterThan(12);
    }).toPass();
  });
}

test('the editor places a piece from its picture, and a lamp', async ({ page, game }) => {
  await game.open();
  await openEditor(page);
  await page.getByRole('combobox', { name: 'Time' }).selectOption('night');
  await button(page, 'Furniture').click();
  await page.getByRole('searchbox', { name: 'Find furniture' }).fill('long table');
  await expect(button(page, 'Long table').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await button(page, 'Long table').click();
  await drag(page, [2, 8]);
  await button(page, 'Lamp').click();
  await drag(page, [3, 3]);
  await page.getByLabel('Color').fill('#aabbcc');
  const level = await exported(page);
  expect(level).toMatchObject({ time: 'night', lamps: [{ at: [3, 3], color: '#aabbcc' }] });
  expect(level.furniture.at(-1)).toEqual({ kind: 'long-table', at: [2, 8] });
  expect(level.grid[8].slice(2, 5)).toBe('===');
});
