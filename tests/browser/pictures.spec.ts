import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { dummy, expect, hero, room, test } from './fixtures.ts';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#f0f"/></svg>';
const LEVEL = room(
  [hero([10, 10]), dummy('own', [7, 10], { look: 'square' }), dummy('broken', [10, 7], { look: 'broken' })],
  {
    looks: {
      square: { image: `data:image/svg+xml;base64,${btoa(SQUARE)}`, size: 2 },
      broken: { image: `data:image/svg+xml;base64,${btoa(SQUARE.slice(0, -9))}` },
    },
    content: { clouds: { flare: { extends: 'smoke', color: 'teal', radius: 2.5, seconds: 600 } } },
    triggers: [{ when: { seconds: 0 }, do: [{ cloud: 'flare', at: [15, 10] }] }],
  },
);

/** Runs in the page. Names the color at each place. */
async function colorsAt(places) {
  // The game has drawn by then, and the browser has yet to clear its canvas.
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(document.querySelector('#stage canvas'), 0, 0, innerWidth, innerHeight);
  return places.map((place) => {
    const [red, green, blue] = copy.getImageData(...window.infight.toScreen(place), 1, 1).data;
    if (red > green + 40) return blue > green + 40 ? 'magenta' : 'red';
    return green > red + 60 && blue > red + 60 ? 'teal' : 'dull';
  });
}

for (const renderer of ['Canvas', 'WebGL']) {
  test(`${renderer} draws a level's own picture at its size, a stand-in for a broken one, and smoke`, async ({
    page,
    game,
  }) => {
    if (renderer === 'WebGL') await page.addInitScript(poseAsGraphicsCard);
    await game.play(LEVEL);
    const places = [
      [7.8, 10.8],
      [8.3, 10],
      [10, 6.62],
      [15.5, 10.5],
      [15, 6],
    ];
    await expect.poll(() => page.evaluate(colorsAt, places)).toEqual(['magenta', 'dull', 'red', 'teal', 'dull']);
  });
}
