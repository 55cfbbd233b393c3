import { SOUND_NAMES } from '../../assets/sounds/sounds.ts';
import { dummy, expect, hero, room, test } from './fixtures.ts';

/** Runs in the page. Passes software WebGL off as a graphics card, since that renderer is the one players get. */
function installCounters() {
  const counts = { textures: 0, buffers: 0, soundsStarted: 0, soundsPlaying: 0 };
  window.counts = counts;
  const wrap = (owner, name, replacement) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return replacement.call(this, (...given) => original.apply(this, given), ...args);
    };
  };
  const count = (owner, name, counter, step) =>
    wrap(owner, name, (original, ...args) => {
      counts[counter] += step;
      return original(...args);
    });

  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGLRenderingContext.prototype;
  wrap(gl, 'getParameter', (original, name) => (name === UNMASKED_RENDERER ? 'A graphics card' : original(name)));
  wrap(HTMLCanvasElement.prototype, 'getContext', (original, type, options) =>
    original(type, options && { ...options, failIfMajorPerformanceCaveat: false }),
  );
  count(gl, 'createTexture', 'textures', 1);
  count(gl, 'deleteTexture', 'textures', -1);
  count(gl, 'createBuffer', 'buffers', 1);
  count(gl, 'deleteBuffer', 'buffers', -1);
  wrap(AudioBufferSourceNode.prototype, 'start', function (original, ...args) {
    counts.soundsStarted++;
    counts.soundsPlaying++;
    this.addEventListener('ended', () => counts.soundsPlaying--, { once: true });
    return original(...args);
  });
}

const FIGHT = room(
  [
    hero([8, 6], { hp: 100_000 }),
    { kind: 'medic', at: [7, 7], hp: 100_000 },
    { kind: 'antelope', at: [12, 8], facing: 180 },
    { kind: 'barrel', at: [14, 3] },
    ...[3, 5, 7].map((row) => dummy(`guard-${row}`, [16, row], { ai: 'on', facing: 180 })),
  ],
  {
    triggers: [
      {
        when: { seconds: 0.05 },
        do: [
          { explode: 'gas', at: [16, 6] },
          { explode: 'frag', at: [14, 2] },
        ],
      },
    ],
  },
);

test.use({ viewport: { width: 480, height: 270 } });

test('fifty restarts leave heap, textures, sounds and listeners level', async ({ game, page }) => {
  test.setTimeout(600_000);
  await page.addInitScript(installCounters);
  await game.play(FIGHT);
  const devTools = await page.context().newCDPSession(page);

  /** Each run lasts long enough for gas, a blast and their sounds, and is cut off in the middle of them. */
  async function restart(times) {
    for (let count = 0; count < times; count++) {
      await page.evaluate(() => {
        window.tickBefore = Infinity;
        addEventListener('keydown', () => Object.assign(window, { tickBefore: window.infight.state().tick }), {
          once: true,
        });
      });
      await page.keyboard.press('Backspace');
      expect(await page.evaluate(() => window.tickBefore), 'the run starts over').toBe(0);
      await page.waitForFunction(() => window.infight.state().tick >= 20);
    }
  }

  async function measure() {
    await page.keyboard.press('Space');
    // Only the music and the gas go on in a pause.
    await game.frames(30);
    await devTools.send('HeapProfiler.collectGarbage');
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await devTools.send('Runtime.getHeapUsage');
    const { jsEventListeners, nodes } = await devTools.send('Memory.getDOMCounters');
    const inPage = await page.evaluate(() => ({ ...window.counts, howls: Howler._howls.length }));
    return { ...inPage, heap: usedSize, arrays: backingStorageSize, listeners: jsEventListeners, nodes };
  }

  // Sounds are synthesized in the background, and caches and compiled code take a few runs to fill.
  await page.waitForFunction(
    (all) => Howler._howls.filter((howl) => howl.state() === 'loaded').length > all,
    SOUND_NAMES.length,
  );
  await restart(15);
  const before = await measure();
  await restart(50);
  const after = await measure();

  await test.info().attach('counts', { body: JSON.stringify({ before, after }) });
  expect(before.textures, 'WebGL is in use').toBeGreaterThan(0);
  expect(after.soundsStarted - before.soundsStarted, 'each run is heard').toBeGreaterThan(50);
  expect(after).toMatchObject({ buffers: before.buffers, howls: before.howls });
  // A card's name is a texture of its run, and is there only if the monster drew one before the pause.
  expect(after.textures - before.textures, 'textures').toBeLessThanOrEqual(1);
  // One of anything left behind by each run would come to fifty.
  for (const count of ['soundsPlaying', 'listeners', 'nodes'])
    expect(after[count] - before[count], count).toBeLessThan(50);
  expect(after.arrays - before.arrays, 'typed arrays, such as a world').toBeLessThan(500_000);
  expect(after.heap / before.heap, 'the heap, compiled code included').toBeLessThan(1.06);
});
