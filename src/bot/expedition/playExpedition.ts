import { toTicks } from '../../content/vocabulary.ts';
import { Chronicle } from '../../expedition/chronicle.ts';
import { debrief, goTo } from '../../expedition/debrief.ts';
import { levelFor } from '../../expedition/deploy.ts';
import type { Expedition } from '../../expedition/state.ts';
import type { Level } from '../../level/schema.ts';
import type { Dice } from '../../sim/core/dice.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Game } from '../../sim/game.ts';
import { Bot } from '../bot.ts';
import { chooseStop, makeCamp } from './quartermaster.ts';

/** It pulls out of a mission that has gone on this long. */
const PATIENCE = toTicks(8 * 60);
/** And out of any but the last, when the only one standing has less than this share of HP and no medkit. */
const LAST_STRAW = 0.25;

function isBeaten(frame: Frame): boolean {
  const standing = frame.squad.filter((id) => !frame.unit(id)?.down);
  const last = standing.length === 1 ? frame.detail(standing[0]) : undefined;
  return last !== undefined && last.medkits === 0 && last.hp < last.maxHp * LAST_STRAW;
}

/** The frame is still running if the bot has pulled out. */
export function playMission(level: Level, seed: number, mayPullOut: boolean) {
  const [game, bot, chronicle] = [new Game(level, seed), new Bot(seed), new Chronicle()];
  const { frame } = game;
  while (frame.outcome === 'running' && frame.tick < PATIENCE) {
    const change = bot.decide(frame);
    if (change) game.control(change);
    const events = game.step();
    chronicle.notice(events, frame);
    if (mayPullOut && events.length > 0 && isBeaten(frame)) break;
  }
  return { frame, entries: chronicle.entries };
}

/** Plays to the end, and yields the expedition at the start and the end of each mission. `campDice` make camp at random. */
export function* playExpedition(
  start: Expedition,
  campDice?: Dice,
): Generator<{ before: Expedition; after: Expedition }> {
  for (let now = start; now.outcome === 'running'; ) {
    const index = chooseStop(now);
    const stop = now.route[index];
    const before = goTo(stop.kind === 'camp' ? now : makeCamp(now, campDice), index);
    now = before;
    if (stop.kind === 'camp') continue;
    const { frame, entries } = playMission(levelFor(before, stop), stop.seed, stop.kind !== 'finale');
    now = debrief(before, frame, entries);
    yield { before, after: now };
  }
}
