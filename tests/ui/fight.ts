import { formatProblem } from '../../src/level/problems.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';
import { Journal } from '../../src/ui/log/journal.ts';
import { room } from './room.ts';

export function levelOf(entities, rest = {}) {
  const { level, problems } = readLevel(JSON.stringify(room(entities, rest)));
  if (!level) throw new Error(problems.map(formatProblem).join('\n'));
  return level;
}

/** A real game, with the journal that the panels read. */
export function fight(entities, rest = {}, seed = 1) {
  const game = new Game(levelOf(entities, rest), seed);
  const journal = new Journal();
  const step = () => {
    const events = game.step();
    journal.notice(events, game.frame);
    return events;
  };
  return {
    game,
    frame: game.frame,
    journal,
    logged: () => journal.log.entries.map(({ text }) => text),
    ticks: (count) => Array.from({ length: count }, step).flat(),
    /** Runs to the first event that passes `holds`, and returns it. */
    until(holds) {
      for (let left = 3600; left > 0; left--) {
        const event = step().find(holds);
        if (event) return event;
      }
      throw new Error(`no event passed ${holds}`);
    },
  };
}

export const wounds = (zone, ...severities) => severities.map((severity) => ({ zone, severity }));

/** Content with a `tack-gun` that never misses and never needs reloading. */
export const tackGun = (damage) => ({
  content: {
    weapons: {
      'tack-gun': { extends: 'pistol', damage, spread: 0, magazine: 999, shotsPerSecond: 10, automatic: true },
    },
  },
});
