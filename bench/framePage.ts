// Runs in the browser, for frame.mjs: script time to draw a riot, against bare Phaser moving as many sprites,
// and to draw a map's own art.
import Phaser from 'phaser';
import { Game } from '../src/sim/game.ts';
import { DEFAULT_SETTINGS } from '../src/storage/settings.ts';
import { createView } from '../src/view/createView.ts';
import { WebGlPen } from '../src/view/paint/webGlPen.ts';
import { loadScenery } from '../src/view/scenery/mapArt.ts';
import { penLevel } from './frameScenes.ts';
import { keepRioting } from './riotScene.ts';
import { sceneryLevel } from './sceneryLevel.ts';

const [WARM_UP_TICKS, WARM_UP_FRAMES, TIMED_FRAMES, TRIES] = [150, 30, 90, 3];

const view = await createView(document.getElementById('stage') as HTMLElement, {
  settings: () => ({ ...DEFAULT_SETTINGS, quality: 'high' }),
  audioContext: null,
});
let onNextFrame: (() => void) | null = null;
view.onFrame(() => onNextFrame?.());

/** Times `draw` within Phaser's loop, with the painting that follows it. */
async function timeFrames(prepare: () => void, draw: (frame: number) => void): Promise<number[]> {
  const times = [];
  for (let frame = -WARM_UP_FRAMES; frame < TIMED_FRAMES; frame++) {
    const started = await new Promise<number>((resolve) => {
      onNextFrame = () => {
        prepare();
        resolve(performance.now());
        draw(frame);
      };
    });
    if (frame >= 0) times.push(performance.now() - started);
  }
  onNextFrame = null;
  return times;
}

const medianMs = async (...work: Parameters<typeof timeFrames>) =>
  (await timeFrames(...work)).sort((a, b) => a - b)[TIMED_FRAMES >> 1];

function show({ frame }: Game, events: ReturnType<Game['step']>): void {
  view.notice(events, frame);
  view.draw({
    frame,
    blend: 0.5,
    elapsed: 1000 / 60,
    aim: null,
    preview: null,
    tacticalPause: false,
    selectedEnemy: null,
    freeCamera: null,
  });
}

/** The mean, since only some frames paint new ground or an animation. */
async function walkThroughArt(side: number): Promise<number> {
  const level = sceneryLevel(side);
  if (!level.scenery || !(await loadScenery(level.scenery))) throw new Error('The scenery did not load.');
  const game = new Game(level, 1);
  game.control({ move: [1, 0], sprint: true });
  // The view fetches its drawing code on demand, and must not be timed without it.
  await import('../src/view/scenery/drawing.ts');
  view.begin(game.frame);
  const times = await timeFrames(
    () => game.step(),
    () => show(game, []),
  );
  return times.reduce((sum, ms) => sum + ms) / TIMED_FRAMES;
}

async function ours(withOutOfView: boolean): Promise<{ ms: number; sprites: number }> {
  const game = new Game(penLevel(withOutOfView), 1);
  const { frame } = game;
  let events: ReturnType<Game['step']> = [];
  const tick = () => {
    keepRioting(game);
    events = game.step();
  };
  const draw = () => show(game, events);
  while (frame.tick < WARM_UP_TICKS) tick();
  view.begin(frame);
  const ms = await medianMs(tick, draw);

  let sprites = 0;
  const { stamp } = WebGlPen.prototype;
  WebGlPen.prototype.stamp = function counted(...args) {
    sprites++;
    stamp.apply(this, args);
  };
  await medianMs(tick, () => {
    sprites = 0;
    draw();
  });
  WebGlPen.prototype.stamp = stamp;
  return { ms, sprites };
}

async function bare(count: number): Promise<number> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const create = function (this: Phaser.Scene) {
      resolve(this);
    };
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: innerWidth,
      height: innerHeight,
      banner: false,
      audio: { noAudio: true },
      render: { antialiasGL: false },
      scene: { create },
    });
  });
  scene.game.loop.stop();
  const sprites = Array.from({ length: count }, () => scene.add.image(0, 0, '__WHITE'));
  const ms = await medianMs(
    () => {},
    (frame) => {
      for (let index = 0; index < count; index++)
        sprites[index]
          .setPosition((index * 7 + frame) % innerWidth, (index * 3 + frame) % innerHeight)
          .setRotation(index + frame);
      scene.game.step(performance.now(), 1000 / 60);
    },
  );
  scene.game.destroy(true);
  return ms;
}

const best = { alone: Infinity, crowded: Infinity, bare: Infinity, smallMap: Infinity, largeMap: Infinity, sprites: 0 };
for (let done = 0; done < TRIES; done++) {
  const { ms, sprites } = await ours(false);
  best.sprites = sprites;
  best.alone = Math.min(best.alone, ms);
  best.crowded = Math.min(best.crowded, (await ours(true)).ms);
  best.bare = Math.min(best.bare, await bare(sprites));
  best.smallMap = Math.min(best.smallMap, await walkThroughArt(64));
  best.largeMap = Math.min(best.largeMap, await walkThroughArt(1024));
}
Object.assign(window, { result: best });
