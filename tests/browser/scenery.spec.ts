import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { expect, infight, test } from './fixtures.ts';

const GARDEN = fileURLToPath(new URL('../../levels/examples/garden/', import.meta.url));
const [GRASS, CLOTH, MORTAR, BRICK, BOARDS] = ['6b8053', 'f2ead2', '3c3540', '625562', '9c7d5b'];

// Two pixels of the screen for each of the map.
test.use({ viewport: { width: 1024, height: 576 }, deviceScaleFactor: 1 });

/** Runs in the page. The color of each of some pixels of the map, which has 16 to a tile. */
async function colorsAt(pixels) {
  // The game has drawn by then, and the browser has yet to clear its canvas.
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(document.querySelector('#stage canvas'), 0, 0, innerWidth, innerHeight);
  return pixels.map((pixel) => {
    const { data } = copy.getImageData(...window.infight.toScreen(pixel.map((at) => (at + 0.5) / 16 - 0.5)), 1, 1);
    return [...data.subarray(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('');
  });
}

const inTile = (column, row, x, y) => [column * 16 + x, row * 16 + y];

test('Canvas draws a dropped folder in its own art, and offers the other map in it', async ({ page, game }) => {
  await game.open();
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 900,
      y: 300,
      data: { items: [], files: [GARDEN], dragOperationsMask: 1 },
    });
  const pixels = [
    // A flag, and the same one with its diagonal flip.
    inTile(9, 15, 8, 3),
    inTile(10, 15, 3, 8),
    // A wall that the squad sees is not darkened.
    inTile(12, 0, 2, 3),
    inTile(12, 0, 2, 1),
    // Where a tree's sheet has its transparent color.
    inTile(6, 4, 2, 4),
  ];
  await expect.poll(() => page.evaluate(colorsAt, pixels)).toEqual([CLOTH, CLOTH, MORTAR, BRICK, GRASS]);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('File').locator('option')).toHaveText(['Automatic', /garden\.json/, /garden\.tmx/]);
});

test('WebGL takes away the picture of an open door, and a broken image leaves the theme', async ({ page, game }) => {
  await page.addInitScript(poseAsGraphicsCard);
  const level = JSON.parse(infight('convert', GARDEN));
  const triggers = [{ when: { seconds: 0.5 }, do: [{ open: [18, 6] }] }];
  await game.play({ ...level, entities: [level.entities[0]], objectives: [], locks: [], triggers });
  const pixels = [inTile(18, 6, 12, 9), inTile(12, 0, 2, 1)];
  await expect.poll(() => page.evaluate(colorsAt, pixels)).toEqual([BOARDS, BRICK]);

  const cutShort = readFileSync(`${GARDEN}art/ground.png`).subarray(0, 20).toString('base64');
  game.save('level.json', { ...level, scenery: { ...level.scenery, images: [`data:image/png;base64,${cutShort}`] } });
  await expect
    .poll(() => page.evaluate(colorsAt, [inTile(11, 7, 8, 8)]))
    .toEqual([expect.stringMatching(/^[78].[78].7.$/)]);
});
