import type { Perk } from './perk.ts';

/** Saves name these by their keys, so a key is never changed or removed. */
export const TRAITS = {
  'sharp-eyed': { name: 'Sharp-eyed', perception: 20 },
  steady: { name: 'Steady', skill: 20 },
  tough: { name: 'Tough', hp: 25 },
  quick: { name: 'Quick', speed: 10 },
  nimble: { name: 'Nimble', evasion: 1 },
  chemist: { name: 'Chemist', gasGrenades: 1, gas: { radius: 0.5, seconds: 5 } },
  bonesetter: { name: 'Bonesetter', medkits: 1, care: 50 },
  scavenger: { name: 'Scavenger', supplies: 1 },
  bloodthirsty: {
    name: 'Bloodthirsty',
    text: 'Regains 6 HP for each enemy downed',
    reflexes: [{ on: 'kill', effects: [{ heal: 6 }] }],
  },
  jumpy: {
    name: 'Jumpy',
    text: 'Every 8 seconds, being hit gives a burst of speed',
    reflexes: [{ on: 'hurt', rechargeSeconds: 8, effects: [{ status: 'rush', seconds: 3 }] }],
  },
  spiteful: {
    name: 'Spiteful',
    text: 'Lets out a cloud of gas on going down',
    reflexes: [{ on: 'fall', effects: [{ cloud: 'gas' }] }],
  },
  agitator: {
    name: 'Agitator',
    text: 'Downing an enemy may gas those within 4 tiles of it',
    reflexes: [{ on: 'kill', effects: [{ status: 'aggression', seconds: 6, radius: 4, chance: 0.4 }] }],
  },
} satisfies Record<string, Perk>;

export type TraitId = keyof typeof TRAITS;
export const TRAIT_IDS = Object.keys(TRAITS) as TraitId[];
