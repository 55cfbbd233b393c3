import { restatUnits, type Variant } from './variant.ts';

/** Soldiers keep their HP and armor, so a gun takes as many hits to down one on every difficulty. */
interface Odds {
  readonly survivorHpFactor: number;
  readonly extraMedkits: number;
  readonly enemySkill: number;
  /** Multiplies the time between an enemy's bursts or blows. */
  readonly enemyPauseFactor: number;
  readonly monsterHpFactor: number;
  readonly monsterAccuracy: number;
}

const withOdds =
  (odds: Odds): Variant['apply'] =>
  (level) =>
    restatUnits(level, (unit, { tactics }) => {
      if (unit.faction === 'squad')
        return {
          hp: Math.ceil(unit.hp * odds.survivorHpFactor),
          medkits: unit.medkits + odds.extraMedkits,
        };
      if (unit.deck)
        return { hp: Math.ceil(unit.hp * odds.monsterHpFactor), accuracy: unit.accuracy + odds.monsterAccuracy };
      return {
        skill: Math.max(0, unit.skill + odds.enemySkill),
        tactics: { ...tactics, pauseSeconds: unit.tactics.pauseSeconds * odds.enemyPauseFactor },
      };
    });

export const DIFFICULTIES: readonly Variant[] = [
  {
    id: 'easy',
    name: 'Easy',
    description: 'Tougher survivors with a spare medkit each. Enemies shoot less often, and worse.',
    apply: withOdds({
      survivorHpFactor: 1.5,
      extraMedkits: 1,
      enemySkill: -15,
      enemyPauseFactor: 1.5,
      monsterHpFactor: 0.75,
      monsterAccuracy: -1,
    }),
  },
  {
    id: 'normal',
    name: 'Normal',
    description: 'A fair fight is a bad idea. Let them fight each other.',
    apply: (level) => level,
  },
  {
    id: 'hard',
    name: 'Hard',
    description: 'Frailer survivors, quicker and straighter shooting, tougher monsters.',
    apply: withOdds({
      survivorHpFactor: 0.75,
      extraMedkits: 0,
      enemySkill: 25,
      enemyPauseFactor: 0.6,
      monsterHpFactor: 1.25,
      monsterAccuracy: 1,
    }),
  },
];
