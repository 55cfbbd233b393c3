// Howler reports a sound as played even when nothing is heard, so these tests measure the signal itself.
import { PLACES } from '../../assets/sounds/places.ts';
import { SOUND_NAMES } from '../../assets/sounds/sounds.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { expect, hero, room, test } from './fixtures.ts';

test.use({ hasSound: true });

/** Runs on the audio thread, so that it misses no sample however slow the page is. */
function registerMeter() {
  /** A reading waits for this many blocks of 128 samples, about a quarter of a second of sound. */
  const BLOCKS = 90;
  class Meter extends AudioWorkletProcessor {
    constructor() {
      super();
      this.peaks = [0, 0];
      this.blocksToAnswer = Infinity;
      this.port.onmessage = () => {
        this.blocksToAnswer = BLOCKS;
      };
    }

    process([channels]) {
      for (const [side, samples] of channels.entries())
        for (const sample of samples) this.peaks[side] = Math.max(this.peaks[side], Math.abs(sample));
      if (--this.blocksToAnswer > 0) return true;
      this.port.postMessage(this.peaks.splice(0, 2, 0, 0));
      this.blocksToAnswer = Infinity;
      return true;
    }
  }
  registerProcessor('meter', Meter);
}

/** Runs in the page before the game, to note every node that is connected to the speakers. */
function watchSpeakers() {
  const { connect } = AudioNode.prototype;
  const mixes = new Map();
  window.speakersOf = (context) => {
    if (!mixes.has(context)) mixes.set(context, new GainNode(context));
    return mixes.get(context);
  };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) connect.call(this, window.speakersOf(this.context));
    return connect.call(this, target, ...rest);
  };
}

/** Runs in the page. `world` is Howler's master gain, and `speakers` is all that reaches the destination. */
async function attachMeters(script) {
  const { ctx, masterGain } = Howler;
  await ctx.audioWorklet.addModule(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  const options = { numberOfOutputs: 0, channelCount: 2, channelCountMode: 'explicit' };
  const meter = (node) => node.connect(new AudioWorkletNode(ctx, 'meter', options));
  window.meters = { world: meter(masterGain), speakers: meter(window.speakersOf(ctx)) };
}

/** The left and right peaks since the last reading. */
const read = (page, name) =>
  page.evaluate((meter) => {
    const { port } = window.meters[meter];
    port.postMessage('read');
    return new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
  }, name);
const loudest = async (page, name) => Math.max(...(await read(page, name)));
const loadedSounds = (page) => page.evaluate(() => Howler._howls.filter((howl) => howl.state() === 'loaded').length);

/** Plays a room whose `actions` happen when the survivor steps south. Its gas outlasts any test. */
async function listen(page, game, actions = []) {
  test.slow();
  await page.addInitScript(watchSpeakers);
  const triggers = actions.length > 0 ? [{ when: { enter: [1, 7, 22, 5] }, do: actions }] : [];
  const content = { grenades: { gas: { cloudSeconds: 3600 } } };
  await game.play(room([hero([6, 6], { hp: 100_000 })], { triggers, content }));
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate(() => Howler.ctx.state)).toBe('running');
  await page.evaluate(attachMeters, `(${registerMeter})()`);
  // There are two more Howls than sounds: the place's, and the silent one that opens the context.
  await expect.poll(() => loadedSounds(page), { timeout: 120_000 }).toBeGreaterThan(SOUND_NAMES.length + 1);
}

async function stepSouth(page, game) {
  await page.keyboard.down('KeyS');
  await game.untilUnit('hero', ({ at }) => at[1] > 7);
  await page.keyboard.up('KeyS');
}

test('only the place is heard until a shot, and music plays beside it', async ({ page, game }) => {
  await listen(page, game);
  await expect.poll(() => loudest(page, 'speakers'), { timeout: 120_000 }).toBeGreaterThan(0.01);
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(0.01);
  expect(await loudest(page, 'world')).toBeLessThan(PLACES.yard.level * 1.2);
  await game.pointAt([6, 2]);
  await page.mouse.down();
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(0.3);
  await expect.poll(() => loudest(page, 'speakers')).toBeGreaterThan(0.2);
});

test('gas to the east hisses on the right, and a pause holds it', async ({ page, game }) => {
  await listen(page, game, [{ explode: 'gas', at: [18, 7] }]);
  await stepSouth(page, game);
  // The first readings also hold the survivor's steps, in the middle.
  await expect(async () => {
    const [left, right] = await read(page, 'world');
    expect(right).toBeGreaterThan(PLACES.yard.level * 1.2);
    expect(left).toBeLessThan(right / 2);
  }).toPass({ timeout: 60_000 });
  await page.keyboard.press('Space');
  await expect.poll(() => loudest(page, 'world')).toBe(0);
  await page.keyboard.press('Space');
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(PLACES.yard.level * 1.2);
});

test('blasts that add up past full scale do not clip', async ({ page, game }) => {
  const blasts = ['frag', 'f1', 'barrel-blast'].map((explode) => ({ explode, at: [7, 8] }));
  await listen(page, game, blasts);
  await stepSouth(page, game);
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(1);
  await expect.poll(() => loudest(page, 'world')).toBeLessThan(0.1);
  const peak = await loudest(page, 'speakers');
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(DEFAULT_SETTINGS.masterVolume);
});

test('without Web Audio the game still plays', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.AudioContext = undefined;
    window.webkitAudioContext = undefined;
  });
  await game.play(room([hero([6, 6])]));
  await page.mouse.click(900, 300);
  await stepSouth(page, game);
  expect((await game.unit('hero')).at[1]).toBeGreaterThan(7);
});
