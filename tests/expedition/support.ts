import { Chronicle } from '../../src/expedition/chronicle.ts';
import { debrief, goTo } from '../../src/expedition/debrief.ts';
import { levelFor } from '../../src/expedition/deploy.ts';
import { beginExpedition } from '../../src/expedition/route.ts';
import { changed } from '../../src/expedition/state.ts';
import { Game } from '../../src/sim/game.ts';

export const firstOf = (expedition, kind) => expedition.route.findIndex((stop) => stop.kind === kind);

/** An expedition that has the first stop of a kind under way. */
export function at(kind, change = () => {}, start = beginExpedition(1)) {
  const expedition = changed(start, change);
  return goTo(expedition, firstOf(expedition, kind));
}

/** Plays the stop that is under way with no garrison, and with these effects after a moment. Returns how it left things. */
export function staged(expedition, effects, { seconds = 1, fields = {}, act = () => {} } = {}) {
  const stop = expedition.route[expedition.underWay];
  const level = levelFor(expedition, stop);
  const entities = level.entities.filter(({ skill, marks }) => skill === undefined || marks);
  const triggers = [...level.triggers, { when: { seconds: 0.1 }, do: effects }];
  const game = new Game({ ...level, entities, triggers, ...fields }, 1);
  const chronicle = new Chronicle();
  act(game);
  while (game.frame.outcome === 'running' && game.frame.tick < seconds * 60) chronicle.notice(game.step(), game.frame);
  return debrief(expedition, game.frame, chronicle.entries);
}

/** Wins as an exit does, with no words of the level's own. */
export const WINS = { fields: { objectives: [{ type: 'survive', seconds: 0.5 }] } };
export const idsOf = ({ roster }) => roster.map(({ name }) => name.toLowerCase());
