import { Bot } from '../../bot/bot.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import { readLevel } from '../../level/readLevel.ts';
import type { GameEvent } from '../../sim/events.ts';
import { Game } from '../../sim/game.ts';
import type { View } from '../../view/view.ts';
import { Clock } from '../clock.ts';
import { SCENES, SPOTLIGHT } from './scenes.ts';

const LONGEST_TICKS = toTicks(20);
const FEWEST_ENEMIES = 2;
/** In tiles: how far left of the spotlight the camera starts, and how fast it drifts toward it. */
const CAMERA = { offset: 6.5, driftPerSecond: 0.05, zoom: 1.1 };

/** One of the title's scenes, played by the bot, in silence. */
export class Brawl {
  readonly game: Game;
  readonly #bot: Bot;
  readonly #clock = new Clock();

  /** Scenes are counted from 0, and go round. */
  constructor(scene: number, seed: number) {
    const { level, problems } = readLevel(JSON.stringify(SCENES[scene % SCENES.length]));
    if (!level) throw new Error(`A title scene is broken: ${problems[0].message}`);
    this.game = new Game(level, seed);
    this.#bot = new Bot(seed);
  }

  get isSpent(): boolean {
    const { tick, outcome, tally } = this.game.frame;
    return tick >= LONGEST_TICKS || outcome !== 'running' || tally.enemiesStanding <= FEWEST_ENEMIES;
  }

  step(): GameEvent[] {
    const change = this.#bot.decide(this.game.frame);
    if (change) this.game.control(change);
    return this.game.step();
  }

  /** One display frame. */
  show(view: View, elapsed: number): void {
    const { frame } = this.game;
    for (let due = this.#clock.advance(elapsed); due > 0; due--) view.notice(this.step(), frame);
    const { blend } = this.#clock;
    const drift = ((frame.tick + blend) / TICKS_PER_SECOND) * CAMERA.driftPerSecond;
    const freeCamera = { at: [SPOTLIGHT[0] - CAMERA.offset + drift, SPOTLIGHT[1]] as const, zoom: CAMERA.zoom };
    view.draw({
      frame,
      blend,
      elapsed,
      aim: null,
      preview: null,
      tacticalPause: false,
      selectedEnemy: null,
      freeCamera,
    });
  }
}
