import type { CardData, OpeningData, ReactionData, UnitStats } from './schema.ts';

type CardStats = Omit<CardData, 'name' | 'type'>;
const attack = (name: string, stats: CardStats): CardData => ({ name, type: 'attack', ...stats });
const move = (name: string, stats: CardStats): CardData => ({ name, type: 'move', ...stats });
const reaction = (on: ReactionData['on'], card: CardData): ReactionData => ({ ...card, on });
const open = (zone: OpeningData['zone'], from: OpeningData['from'], seconds: number) => ({ zone, from, seconds });
/** The monster follows this card with the next at once, and so leaves no opening. */
const chained = ({ opening: _, ...card }: CardData, name = card.name): CardData => ({ ...card, name, chains: true });

/** The answer to a survivor who is easy to predict. */
function punishments(name: string): ReactionData[] {
  const card = attack(name, { dice: 4, damage: 3, reach: 40, splash: 1.5, windupSeconds: 0.85, leads: true });
  return [reaction('still', card), reaction('even', card)];
}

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
  dice: 4,
  damage: 2,
  reach: 2.9,
  arc: 100,
  windupSeconds: 0.7,
  leads: true,
  locationDie: ['body', 'body', 'waist', 'waist', 'arms', 'legs'],
  opening: open('head', 'flank', 1.1),
  needs: 'head',
});
const skewer = attack('Skewer', {
  dice: 4,
  damage: 2,
  reach: 10,
  arc: 20,
  windupSeconds: 0.8,
  lunge: true,
  leads: true,
  opening: open('legs', 'rear', 1.5),
  needs: 'legs',
});
const stones = attack('Kicked stones', {
  dice: 4,
  damage: 2,
  reach: 40,
  splash: 1.6,
  windupSeconds: 0.85,
  leads: true,
});
const trample = attack('Trample', {
  dice: 4,
  damage: 2,
  reach: 2.6,
  arc: 360,
  windupSeconds: 0.8,
  locationDie: ['legs', 'legs', 'waist', 'arms'],
  opening: open('torso', 'flank', 1.2),
});
const charge = move('Charge', { style: 'charge', needs: 'legs' });

const sweep = attack('Low sweep', {
  dice: 3,
  damage: 2,
  reach: 3.4,
  arc: 200,
  windupSeconds: 1.15,
  locationDie: ['legs', 'legs', 'legs', 'waist'],
  opening: open('arms', 'flank', 1.3),
  needs: 'arms',
});
const hurl = attack('Hurl barrel', {
  dice: 2,
  damage: 2,
  reach: 40,
  splash: 1.5,
  windupSeconds: 0.85,
  throws: 'barrel',
  target: 'healthiest',
  leads: true,
});
const scythe = attack('Scythe', {
  dice: 3,
  damage: 3,
  reach: 5,
  arc: 40,
  windupSeconds: 0.7,
  leads: true,
  locationDie: ['arms', 'body', 'waist', 'legs'],
  opening: open('head', 'flank', 1.3),
  needs: 'arms',
});
const stab = attack('Stab', {
  dice: 3,
  damage: 2,
  reach: 3.6,
  arc: 60,
  windupSeconds: 0.7,
  leads: true,
  opening: open('torso', 'flank', 1.2),
});
const pounce = move('Pounce', { style: 'leap', needs: 'legs' });

const hatch = (name: string, count: number, max: number) =>
  move(name, { spawn: { kind: 'crawler', count, max }, opening: open('torso', 'rear', 1.8), needs: 'torso' });
const spit = attack('Acid spit', {
  dice: 3,
  damage: 2,
  reach: 40,
  splash: 1.7,
  windupSeconds: 0.9,
  target: 'most wounded',
  leads: true,
  locationDie: ['head', 'arms', 'arms', 'body', 'body', 'waist'],
  opening: open('head', 'flank', 0.9),
  needs: 'head',
});
const snap = attack('Snap', {
  dice: 3,
  damage: 2,
  reach: 2.9,
  arc: 100,
  windupSeconds: 0.7,
  leads: true,
  opening: open('legs', 'flank', 1.1),
});

const lash = attack('Lash', {
  dice: 4,
  damage: 2,
  reach: 4.5,
  arc: 56,
  windupSeconds: 0.8,
  leads: true,
  opening: open('torso', 'rear', 1.4),
});
const rush = attack('Rush', {
  dice: 3,
  damage: 3,
  reach: 11,
  arc: 18,
  windupSeconds: 0.8,
  lunge: true,
  opening: open('legs', 'flank', 1.2),
  needs: 'legs',
});
const shriek = attack('Shriek', {
  dice: 3,
  damage: 2,
  reach: 40,
  splash: 1.9,
  windupSeconds: 1,
  locationDie: ['head', 'body', 'body', 'waist'],
  leads: true,
  opening: open('head', 'flank', 1.1),
  needs: 'head',
});

export const MONSTERS: Readonly<Record<string, UnitStats>> = {
  // Runs its prey down in straight lines: let it past, and shoot its legs from behind.
  antelope: {
    ...DEFAULT_MONSTER,
    hp: 1100,
    armor: { head: 17, torso: 17, arms: 16, legs: 15 },
    front: { armor: 20, brokenBy: 'head' },
    parts: { head: 'Horns', legs: 'Hind leg' },
    move: 4.6,
    deck: [gore, gore, skewer, skewer, skewer, trample, chained(stones), chained(stones), charge],
    hurtDeck: [
      chained(gore, 'Frenzied gore'),
      chained(stones),
      { ...skewer, name: 'Death run', dice: 5 },
      { ...skewer, target: 'most wounded' },
      gore,
      trample,
      trample,
      stones,
      move('Bound', { style: 'leap', target: 'random', needs: 'legs' }),
    ],
    reactions: [
      reaction('behind', attack('Buck', { dice: 3, damage: 2, reach: 4.5, arc: 56, windupSeconds: 0.8 })),
      reaction('hit', { ...stones, name: 'Spray of stones' }),
      ...punishments('Boulder'),
    ],
  },
  // Is open only after its blades, and from afar only throws: stay close, and step around each swing.
  reaper: {
    ...DEFAULT_MONSTER,
    look: 'reaper',
    radius: 0.9,
    hp: 1300,
    armor: { head: 17, torso: 19, arms: 16, legs: 18 },
    front: { armor: 20, brokenBy: 'arms' },
    parts: { arms: 'Scythes', legs: 'Legs' },
    move: 3.8,
    accuracy: 1,
    deck: [sweep, sweep, hurl, hurl, scythe, { ...scythe, name: 'Cull', target: 'most wounded' }, stab, pounce],
    hurtDeck: [
      { ...sweep, name: 'Whirl', arc: 360, dice: 4, windupSeconds: 1.15 },
      chained({ ...hurl, target: 'nearest' }, 'Barrage'),
      chained(stab),
      hurl,
      sweep,
      scythe,
      stab,
      stab,
      pounce,
    ],
    reactions: [
      reaction('behind', attack('Backhand', { dice: 3, damage: 2, reach: 3.4, arc: 120, windupSeconds: 0.95 })),
      reaction('hit', { ...hurl, name: 'Fling' }),
      ...punishments('Flung spike'),
    ],
  },
  // Keeps her soft sac turned away: gas the brood and let it eat her, or get behind her while she lays.
  broodmother: {
    ...DEFAULT_MONSTER,
    look: 'broodmother',
    radius: 0.95,
    hp: 1200,
    armor: { head: 17, torso: 5, arms: 17, legs: 17 },
    front: { armor: 22, arc: 270, brokenBy: 'head' },
    parts: { head: 'Mandibles', torso: 'Egg sac' },
    move: 2.6,
    viewCone: 300,
    accuracy: 1,
    deck: [
      hatch('Hatch', 4, 12),
      hatch('Hatch', 4, 12),
      move('Back away', { style: 'retreat' }),
      spit,
      spit,
      spit,
      snap,
      attack('Thrash', { dice: 3, damage: 2, reach: 2.7, arc: 360, windupSeconds: 0.85 }),
    ],
    hurtDeck: [
      hatch('Burst sac', 7, 20),
      hatch('Burst sac', 7, 20),
      chained({ ...spit, target: 'random' }, 'Acid rain'),
      spit,
      spit,
      snap,
      snap,
      move('Lurch', { style: 'charge' }),
    ],
    reactions: [
      reaction('behind', attack('Sac slam', { dice: 3, damage: 2, reach: 3.6, arc: 90, windupSeconds: 0.8 })),
      reaction('hit', attack('Thrash', { dice: 4, damage: 2, reach: 2.9, arc: 360, windupSeconds: 0.9 })),
      reaction('hit', { ...hatch('Call the brood', 3, 16), opening: undefined }),
      ...punishments('Acid pool'),
    ],
  },
  // Is blind, and strikes wherever it last heard something: give it a noise to strike at. Smoke muffles those in it.
  listener: {
    ...DEFAULT_MONSTER,
    look: 'listener',
    radius: 0.85,
    hp: 1100,
    armor: { head: 18, torso: 19, arms: 19, legs: 18 },
    front: { armor: 20, brokenBy: 'head' },
    parts: { head: 'Frill', legs: 'Haunch' },
    move: 4.4,
    sight: 2.5,
    viewCone: 360,
    hearing: 2.5,
    accuracy: 2,
    deck: [lash, lash, lash, rush, rush, shriek, chained(shriek), move('Spring', { style: 'leap', needs: 'legs' })],
    hurtDeck: [chained(shriek), chained(lash), lash, lash, rush, rush, shriek, shriek],
    reactions: [
      reaction('hit', attack('Thrash', { dice: 4, damage: 2, reach: 3.2, arc: 360, windupSeconds: 1.05 })),
      ...punishments('Piercing shriek'),
    ],
  },
};
