// Howler reports a sound as played even when nothing is heard, so these tests measure the signal itself.
import { SOUND_NAMES } from '../../assets/sounds/sounds.ts';
import { expect, hero, room, test } from './fixtures.ts';

/**
 * Runs in the page. `world` is Howler's master gain, and `speakers` is all that reaches the destination.
 * An analyser holds only 0.7 s, so `windows` of them, each delayed more, catch a bang during a slow frame.
 */
function installMeters(windows) {
  const peaks = { world: [0, 0], speakers: [0, 0] };
  const connect = AudioNode.prototype.connect;
  const meter = (node, name) => {
    const input = new GainNode(node.context, { channelCount: 2, channelCountMode: 'explicit' });
    const splitter = connect.call(input, new ChannelSplitterNode(node.context, { numberOfOutputs: 2 }));
    for (let tap = 0; tap < 2 * windows; tap++) {
      const side = tap % 2;
      const delay = new DelayNode(node.context, { maxDelayTime: windows, delayTime: Math.floor(tap / 2) * 0.6 });
      const analyser = new AnalyserNode(node.context, { fftSize: 32_768 });
      connect.call(connect.call(splitter, delay, side), analyser);
      const samples = new Float32Array(analyser.fftSize);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        peaks[name][side] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), peaks[name][side]);
      }, 200);
    }
    return input;
  };
  const speakers = new Map();
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (!speakers.has(target)) speakers.set(target, meter(target, 'speakers'));
      connect.call(this, speakers.get(target));
    }
    return connect.call(this, target, ...rest);
  };
  window.meters = {
    tapHowler: () => connect.call(Howler.masterGain, meter(Howler.masterGain, 'world')),
    /** The left and right peaks since the last reading. */
    read: (name) => peaks[name].splice(0, 2, 0, 0),
  };
}

const read = (page, name) => page.evaluate((meter) => window.meters.read(meter), name);
const loudest = async (page, name) => Math.max(...(await read(page, name)));
const loadedSounds = (page) => page.evaluate(() => Howler._howls.filter((howl) => howl.state() === 'loaded').length);

/** Plays a room whose `actions` happen when the survivor steps south. */
async function listen(page, game, actions = [], windows = 1) {
  await page.addInitScript(installMeters, windows);
  const triggers = actions.length > 0 ? [{ when: { enter: [1, 7, 22, 5] }, do: actions }] : [];
  await game.play(room([hero([6, 6], { hp: 100_000 })], { triggers }));
  await page.keyboard.press('Shift');
  await page.evaluate(() => window.meters.tapHowler());
  await expect.poll(() => loadedSounds(page), { timeout: 90_000 }).toBeGreaterThan(SOUND_NAMES.length);
}

async function stepSouth(page, game) {
  await page.keyboard.down('KeyS');
  await game.untilUnit('hero', ({ at }) => at[1] > 7);
  await page.keyboard.up('KeyS');
}

test('the world is quiet until a shot, and music plays beside it', async ({ page, game }) => {
  await listen(page, game);
  await expect.poll(() => loudest(page, 'speakers'), { timeout: 60_000 }).toBeGreaterThan(0.01);
  expect(await loudest(page, 'world')).toBe(0);
  await game.pointAt([6, 2]);
  await page.mouse.down();
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(0.3);
  await expect.poll(() => loudest(page, 'speakers')).toBeGreaterThan(0.2);
});

test('gas to the east hisses on the right, and a pause holds it', async ({ page, game }) => {
  await listen(page, game, [{ explode: 'gas', at: [18, 7] }]);
  await stepSouth(page, game);
  await game.ticks(180);
  await read(page, 'world');
  await game.ticks(60);
  const [left, right] = await read(page, 'world');
  expect(right).toBeGreaterThan(0.03);
  expect(left).toBeLessThan(right / 3);
  await page.keyboard.press('Space');
  await expect.poll(() => loudest(page, 'world'), { intervals: [300] }).toBe(0);
  await page.keyboard.press('Space');
  await expect.poll(() => loudest(page, 'world')).toBeGreaterThan(0.03);
});

test('blasts that add up past full scale do not clip', async ({ page, game }) => {
  const blasts = ['frag', 'f1', 'barrel-blast'].map((explode) => ({ explode, at: [7, 8] }));
  await listen(page, game, blasts, 10);
  await stepSouth(page, game);
  await game.ticks(90);
  expect(await loudest(page, 'world')).toBeGreaterThan(1);
  const peak = await loudest(page, 'speakers');
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.8);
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
