import type { CardData, UnitStats } from './schema.ts';

type CardStats = Omit<CardData, 'name' | 'type'>;
const attack = (name: string, stats: CardStats): CardData => ({ name, type: 'attack', ...stats });
const move = (name: string, stats: CardStats): CardData => ({ name, type: 'move', ...stats });

/** What a card is until it says otherwise. */
export const DEFAULT_CARD = {
  target: 'nearest',
  style: 'stalk',
  dice: 1,
  damage: 1,
  reach: 2,
  arc: 90,
  windupSeconds: 0.9,
  lunge: false,
} as const satisfies CardStats;

/** What a level's own monster is until its entry says otherwise. */
export const DEFAULT_MONSTER = {
  look: 'antelope',
  radius: 0.8,
  hp: 900,
  move: 4,
  sight: 18,
  viewCone: 220,
  weapon: 'jaws',
  tactics: { fleesGrenades: false },
} as const satisfies UnitStats;

const gore = attack('Gore', {
  dice: 3,
  reach: 2.7,
  arc: 80,
  locationDie: ['body', 'body', 'waist', 'waist', 'arms', 'legs'],
});
const skewer = attack('Skewer', { dice: 2, damage: 2, reach: 8, arc: 20, windupSeconds: 1.1, lunge: true });
const stones = attack('Kicked stones', { dice: 2, reach: 40, splash: 1.4, windupSeconds: 1.1, target: 'random' });
const trample = attack('Trample', {
  dice: 3,
  reach: 2.5,
  arc: 360,
  windupSeconds: 1.1,
  locationDie: ['legs', 'legs', 'waist', 'arms'],
});
const charge = move('Charge', { style: 'charge' });

const sweep = attack('Low sweep', {
  dice: 3,
  reach: 3.4,
  arc: 200,
  windupSeconds: 1.4,
  locationDie: ['legs', 'legs', 'legs', 'waist'],
});
const hurl = attack('Hurl barrel', {
  dice: 1,
  damage: 2,
  reach: 40,
  splash: 1.3,
  windupSeconds: 1.2,
  throws: 'barrel',
  target: 'healthiest',
});
const scythe = attack('Scythe', {
  dice: 2,
  damage: 2,
  reach: 4.5,
  arc: 36,
  windupSeconds: 1,
  locationDie: ['arms', 'body', 'waist', 'legs'],
});

const hatch = (name: string, count: number, max: number, style: CardStats['style']) =>
  move(name, { style, spawn: { kind: 'crawler', count, max } });
const spit = attack('Acid spit', {
  dice: 3,
  reach: 40,
  splash: 1.6,
  windupSeconds: 1.2,
  target: 'most wounded',
  locationDie: ['head', 'arms', 'arms', 'body', 'body', 'waist'],
});
const snap = attack('Snap', { dice: 2, damage: 2, reach: 2.7, arc: 100 });

export const MONSTERS: Readonly<Record<string, UnitStats>> = {
  // Runs its prey down in straight lines: step aside, and shoot its legs.
  antelope: {
    ...DEFAULT_MONSTER,
    hp: 1100,
    armor: { head: 5, torso: 3, arms: 2, legs: 1 },
    move: 4.6,
    deck: [
      gore,
      gore,
      skewer,
      skewer,
      trample,
      stones,
      charge,
      move('Run down the weak', { style: 'charge', target: 'most wounded' }),
      move('Stalk', { style: 'stalk' }),
    ],
    hurtDeck: [
      { ...gore, name: 'Frenzied gore', dice: 4 },
      { ...skewer, name: 'Death run', dice: 3, reach: 10, arc: 18 },
      { ...skewer, target: 'most wounded' },
      gore,
      trample,
      stones,
      charge,
      move('Bound', { style: 'leap', target: 'random' }),
    ],
  },
  // Punishes both hugging it and hiding from it: keep moving, at middle range.
  reaper: {
    ...DEFAULT_MONSTER,
    look: 'reaper',
    radius: 0.9,
    hp: 1300,
    armor: { head: 3, torso: 7, arms: 1, legs: 4 },
    move: 3.4,
    accuracy: 1,
    deck: [
      sweep,
      sweep,
      hurl,
      hurl,
      scythe,
      { ...scythe, name: 'Cull', target: 'most wounded' },
      move('Skitter', { style: 'stalk' }),
      move('Pounce', { style: 'leap' }),
    ],
    hurtDeck: [
      { ...sweep, name: 'Whirl', arc: 360, dice: 4 },
      { ...hurl, name: 'Barrage', target: 'nearest' },
      { ...hurl, name: 'Barrage', target: 'random' },
      hurl,
      sweep,
      scythe,
      move('Pounce', { style: 'leap', target: 'most wounded' }),
      move('Pounce', { style: 'leap' }),
    ],
  },
  // Hangs back behind her young: gas the brood and let it eat her.
  broodmother: {
    ...DEFAULT_MONSTER,
    look: 'broodmother',
    radius: 0.95,
    hp: 1200,
    armor: { head: 6, torso: 1, arms: 4, legs: 4 },
    move: 2.6,
    viewCone: 300,
    deck: [
      hatch('Hatch', 4, 12, 'retreat'),
      hatch('Hatch', 4, 12, 'retreat'),
      hatch('Drive the brood', 3, 12, 'stalk'),
      spit,
      spit,
      snap,
      snap,
      attack('Thrash', { dice: 2, reach: 2.7, arc: 360, windupSeconds: 1.1 }),
    ],
    hurtDeck: [
      hatch('Burst sac', 7, 20, 'retreat'),
      hatch('Burst sac', 7, 20, 'retreat'),
      hatch('Drive the brood', 4, 20, 'stalk'),
      { ...spit, name: 'Acid rain', splash: 2.1, windupSeconds: 1.4, target: 'random' },
      spit,
      spit,
      snap,
      move('Lurch', { style: 'charge' }),
    ],
  },
};
