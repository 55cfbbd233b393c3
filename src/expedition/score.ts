import { SCORE } from '../content/expedition/rules.ts';
import { type Expedition, living } from './state.ts';
import { sumOf } from './survivors.ts';

/** The points, each beside what earned them, and their total. */
export function scoreOf(expedition: Expedition) {
  const { visits, route, outcome, tier } = expedition;
  const isWon = outcome === 'won';
  const earned = {
    'Stops won': SCORE.danger * sumOf(visits, ({ stop, result }) => (result === 'won' ? route[stop].danger : 0)),
    Infighting: SCORE.infighting * sumOf(visits, ({ byInfighting }) => byInfighting),
    'Monsters killed': SCORE.monster * sumOf(visits, ({ monstersKilled }) => monstersKilled),
    Victory: isWon ? SCORE.victory : 0,
    'Brought home': isWon ? SCORE.survivor * living(expedition).length : 0,
  };
  const plain = sumOf(Object.values(earned), (points) => points);
  const parts = { ...earned, [`Tier ${tier}`]: Math.round(plain * SCORE.perTier * (tier - 1)) };
  return {
    parts: Object.entries(parts).filter(([, points]) => points > 0),
    total: sumOf(Object.values(parts), (points) => points),
  };
}
