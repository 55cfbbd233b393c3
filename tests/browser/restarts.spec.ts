import { SOUND_NAMES } from '../../assets/sounds/sounds.ts';
import { poseAsGraphicsCard } from '../../scripts/pose-as-graphics-card.mjs';
import { dummy, expect, hero, room, test } from './fixtures.ts';

/** Runs in the page. */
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

  const gl = WebGLRenderingContext.prototype;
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

/**
 * The bytes that the page's own objects take. The heap's total will not do: it also holds the code that the engine
 * goes on compiling for minutes, and the browser's timing records.
 */
async function dataOnHeap(devTools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (!['code', 'native'].includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  return bytes;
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

test.use({ viewport: { width: 480, height: 270 }, hasSound: true });

test('fifty restarts leave heap, textures, sounds and listeners level', async ({ game, page }) => {
  test.setTimeout(600_000);
  // WebGL is the renderer that players get.
  await page.addInitScript(poseAsGraphicsCard);
  await page.addInitScript(installCounters);
  await game.play(FIGHT);
  const devTools = await page.context().newCDPSession(page);

  /** Each run lasts long enough for gas, a blast and their sounds, and is cut off in the middle of them. */
  async function restart(times) {
    for (let count = 0; count < times; count++) {
      await page.keyboard.press('Backspace');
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
    const heap = await dataOnHeap(devTools);
    const { backingStorageSize = 0 } = await devTools.send('Runtime.getHeapUsage');
    const { jsEventListeners, nodes } = await devTools.send('Memory.getDOMCounters');
    const inPage = await page.evaluate(() => ({ ...window.counts, howls: Howler._howls.length }));
    return { ...inPage, heap, arrays: backingStorageSize, listeners: jsEventListeners, nodes };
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
  expect((after.heap - before.heap) / 50, 'bytes of objects left by each run').toBeLessThan(2000);
});
