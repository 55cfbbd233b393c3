import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { expect, hero, room, test } from './fixtures.ts';

// A pillar stands north of the lamp, so the squad sees its shadow. The east room is behind a shut door.
const grid = room([]).grid.map((row, y) => {
  const split = row.slice(0, 17) + (y === 7 ? '+' : '#') + row.slice(18);
  return y === 6 ? `${split.slice(0, 14)}#${split.slice(15)}` : split;
});
const NIGHT = room([hero([6, 4], { facing: 180 })], {
  grid,
  time: 'night',
  furniture: [],
  lamps: [{ at: [14, 8], color: '#ffc080', radius: 9 }],
  triggers: [{ when: { enter: [1, 1, 22, 3] }, do: [{ open: [17, 7] }] }],
});
const PLACES = { lit: [12, 5], shadow: [14, 4.4], behindDoor: [18.3, 6.6], farBehind: [21, 1] };

/** Runs in the page. How red the ground is around some places, and a checksum of the whole picture. */
async function look(places) {
  // The game has drawn by then, and the browser has yet to clear its canvas.
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
  copy.drawImage(document.querySelector('#stage canvas'), 0, 0, innerWidth, innerHeight);
  const redAt = (at) => {
    const [x, y] = window.infight.toScreen(at);
    return copy.getImageData(x - 2, y - 2, 4, 4).data.reduce((sum, part, n) => (n % 4 ? sum : sum + part / 16), 0);
  };
  const pixels = new Int32Array(copy.getImageData(0, 0, innerWidth, innerHeight).data.buffer);
  return {
    ...Object.fromEntries(Object.entries(places).map(([name, at]) => [name, redAt(at)])),
    checksum: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0),
  };
}

test.use({ viewport: { width: 800, height: 450 } });

for (const [renderer, context, quality] of [
  ['WebGL', 'webgl', 'high'],
  ['WebGL', 'webgl', 'low'],
  ['Canvas', '2d', 'high'],
]) {
  test(`under ${renderer} on ${quality} a lamp casts shadows from walls and doors, and nothing flickers`, async ({
    page,
    game,
  }) => {
    if (renderer === 'WebGL') await page.addInitScript(poseAsGraphicsCard);
    const settings = JSON.stringify({ version: 1, data: { flashes: false, quality } });
    await page.addInitScript((text) => localStorage.setItem('infight.settings', text), settings);
    await game.play(NIGHT);
    expect(await page.evaluate((type) => !!document.querySelector('#stage canvas').getContext(type), context)).toBe(
      true,
    );

    const shut = await page.evaluate(look, PLACES);
    expect(shut.lit).toBeGreaterThan(shut.shadow * 1.4);
    // Dim ground that the squad sees is not as dark as ground that it does not.
    expect(shut.shadow).toBeGreaterThan(shut.behindDoor * 1.5);
    expect(Math.abs(shut.behindDoor - shut.farBehind)).toBeLessThan(5);

    await expect(async () => {
      const { checksum } = await page.evaluate(look, {});
      await game.ticks(20);
      expect(await page.evaluate(look, {})).toEqual({ checksum });
    }).toPass({ timeout: 15_000 });

    await page.keyboard.down('KeyW');
    await game.untilUnit('hero', ({ at }) => at[1] < 3);
    await page.keyboard.up('KeyW');
    expect((await page.evaluate(look, PLACES)).behindDoor).toBeGreaterThan(shut.behindDoor * 1.3);
  });
}
