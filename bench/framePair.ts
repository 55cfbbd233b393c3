// Runs in the browser, for frame.mjs: script time to draw the same scenes here and at an earlier commit. The two take
// turns in one page, so that a machine whose speed drifts treats them alike.
import type { Game } from '../src/sim/game.ts';
import type { DEFAULT_SETTINGS } from '../src/storage/settings.ts';
import type { createView } from '../src/view/createView.ts';
import { nightLevel, penLevel } from './frameScenes.ts';
import type { keepRioting } from './riotScene.ts';

/** What both commits export. */
interface Build {
  Game: typeof Game;
  DEFAULT_SETTINGS: typeof DEFAULT_SETTINGS;
  createView: typeof createView;
  keepRioting: typeof keepRioting;
}

const [WARM_UP_TICKS, FRAMES_A_TURN, WARM_UP_TURNS, TIMED_TURNS] = [260, 10, 8, 16];
const TICKS_A_LENGTH = 60;
const STILL = { blend: 0.5, elapsed: 1000 / 60, aim: null, preview: null, tacticalPause: false, selectedEnemy: null };

/** The survivor throws gas into the fight, and then paces up and down. */
function gasAndPace(game: Game): void {
  const { tick } = game.frame;
  const east = Math.floor(tick / TICKS_A_LENGTH) % 2 ? -1 : 1;
  game.control({ aim: [22, 9], throw: tick < 5, move: [tick < WARM_UP_TICKS ? 0 : east, 0] });
  if (tick === WARM_UP_TICKS && !game.frame.clouds().length) throw new Error('The gas did not go off.');
}

const SCENES = {
  riot: { level: () => penLevel(false), steer: () => {} },
  night: { level: nightLevel, steer: gasAndPace },
};
type Scene = (typeof SCENES)[keyof typeof SCENES];

async function open({ Game, DEFAULT_SETTINGS, createView, keepRioting }: Build) {
  const settings = { ...DEFAULT_SETTINGS };
  const stage = document.body.appendChild(document.createElement('div'));
  stage.style.cssText = 'position: fixed; inset: 0';
  const view = await createView(stage, { settings: () => settings, audioContext: null });
  let waiting: (() => void) | null = null;
  view.onFrame?.(() => waiting?.());
  // The first release has no loop of its own, and paints within `draw`.
  const onNextFrame = view.onFrame ? (work: () => void) => (waiting = work) : requestAnimationFrame;

  /** Starts a scene, and returns a function that times its next frame, with the painting that follows it. */
  return (scene: Scene, quality: 'high' | 'low') => {
    settings.quality = quality;
    const game = new Game(scene.level(), 1);
    const { frame } = game;
    const tick = () => {
      keepRioting(game);
      scene.steer(game);
      return game.step();
    };
    while (frame.tick < WARM_UP_TICKS) tick();
    view.begin(frame);
    return async () => {
      const started = await new Promise<number>((resolve) =>
        onNextFrame(() => {
          waiting = null;
          const events = tick();
          resolve(performance.now());
          view.notice(events, frame);
          view.draw({ ...STILL, frame, freeCamera: null });
        }),
      );
      return performance.now() - started;
    };
  };
}

/** The median of what each of `timers` gives, when they take turns. */
async function inTurns(timers: (() => Promise<number>)[]): Promise<number[]> {
  const times = timers.map((): number[] => []);
  for (let turn = -WARM_UP_TURNS; turn < TIMED_TURNS; turn++)
    for (const [index, timer] of timers.entries())
      for (let frame = 0; frame < FRAMES_A_TURN; frame++) {
        const ms = await timer();
        if (turn >= 0) times[index].push(ms);
      }
  return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
}

export async function compare(builds: Build[], names: (keyof typeof SCENES)[]) {
  const starters = [];
  for (const build of builds) starters.push(await open(build));
  const rows = [];
  for (const name of names)
    for (const quality of ['high', 'low'] as const)
      rows.push({ name, quality, times: await inTurns(starters.map((start) => start(SCENES[name], quality))) });
  return rows;
}
