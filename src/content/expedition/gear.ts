import { ZONES, type Zone } from '../vocabulary.ts';
import type { Perk } from './perk.ts';

/** A survivor has room for one piece in each. */
export const SLOTS = [...ZONES, 'gun', 'kit'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Gear extends Perk {
  readonly slot: Slot;
  /** One of the game's own pictures. */
  readonly look: string;
  /** Set on what is made from a monster's part. Any other piece can be a stop's reward. */
  readonly from?: { readonly monster: string; readonly zone: Zone };
}

const trophy = (monster: string, zone: Zone) => ({ slot: zone, look: monster, from: { monster, zone } });
const forGas = { slot: 'kit', look: 'gas' } as const;

/** Saves name these by their keys, so a key is never changed or removed. */
export const GEAR = {
  helmet: { name: 'Steel helmet', slot: 'head', look: 'armor', armor: { head: 6 } },
  plates: { name: 'Plate carrier', slot: 'torso', look: 'armor', armor: { torso: 6 }, hp: 10, speed: -4 },
  bracers: { name: 'Bracers', slot: 'arms', look: 'armor', armor: { arms: 6 } },
  greaves: { name: 'Greaves', slot: 'legs', look: 'armor', armor: { legs: 6 } },

  'dart-gun': {
    name: 'Dart gun',
    slot: 'gun',
    look: 'dart-gun',
    sidearm: 'dart-gun',
    text: 'Replaces the sidearm. A dart gasses one enemy, mask or not',
  },
  'long-rifle': {
    name: 'Long rifle',
    slot: 'gun',
    look: 'sniper-rifle',
    weapon: 'sniper-rifle',
    text: 'Replaces the main gun. Slow, and heavy enough to hurt a monster',
  },
  'fire-rounds': {
    name: 'Fire rounds',
    slot: 'gun',
    look: 'fire',
    text: 'Every 3 seconds, a hit sets its victim alight',
    reflexes: [{ on: 'hit', rechargeSeconds: 3, effects: [{ status: 'burning', seconds: 4 }] }],
  },
  'laced-rounds': {
    name: 'Laced rounds',
    slot: 'gun',
    look: 'ammo',
    text: 'Every 8 seconds, a hit gasses its victim',
    reflexes: [{ on: 'hit', rechargeSeconds: 8, effects: [{ status: 'aggression', seconds: 5 }] }],
  },

  'blister-agent': {
    ...forGas,
    name: 'Blister agent',
    text: 'Gassed enemies lose 3 HP every 2 seconds',
    gas: { eachTurn: [{ damage: 3 }] },
  },
  contagion: {
    ...forGas,
    name: 'Contagion',
    text: 'A gassed enemy that falls leaves a small cloud',
    gas: { onFall: [{ cloud: 'gas', radius: 3, seconds: 8 }] },
  },
  solvent: { ...forGas, name: 'Solvent', text: 'Gas passes through masks', gas: { passesMasks: true, radius: -1 } },
  nozzle: { ...forGas, name: 'Wide nozzle', gas: { radius: 2, seconds: -5 } },
  'impact-fuses': {
    ...forGas,
    name: 'Impact fuses',
    text: 'Gas bursts as it lands, so nobody can run from it',
    gas: { burstsOnImpact: true },
  },
  salts: {
    ...forGas,
    name: 'Frenzy salts',
    text: 'Whoever breathes the gas runs faster, and stays mad for 20 seconds',
    gas: { inside: [{ status: 'frenzy', seconds: 20 }] },
  },
  whistle: {
    ...forGas,
    name: 'Whistling canister',
    text: 'Gas bursts with a noise that draws guards into it',
    gas: { burst: [{ noise: 20 }], seconds: 5 },
  },
  bandolier: { ...forGas, name: 'Bandolier', gasGrenades: 3 },
  satchel: { name: 'Surgeon’s satchel', slot: 'kit', look: 'medkit', medkits: 2, care: 50 },

  'horned-helm': {
    ...trophy('antelope', 'head'),
    name: 'Horned helm',
    armor: { head: 6 },
    text: 'Every 6 seconds, a hit knocks a soldier down',
    reflexes: [{ on: 'hit', rechargeSeconds: 6, effects: [{ status: 'knockdown', seconds: 2, hardenedShare: 0 }] }],
  },
  'sinew-boots': { ...trophy('antelope', 'legs'), name: 'Sinew boots', armor: { legs: 3 }, speed: 15, evasion: 1 },
  'scythe-bracers': {
    ...trophy('reaper', 'arms'),
    name: 'Scythe bracers',
    armor: { arms: 6 },
    melee: 'sword',
    text: 'Strikes with a blade, and regains 8 HP for each enemy downed',
    reflexes: [{ on: 'kill', effects: [{ heal: 8 }] }],
  },
  'chitin-greaves': { ...trophy('reaper', 'legs'), name: 'Chitin greaves', armor: { legs: 9, torso: 3 } },
  'mandible-mask': {
    ...trophy('broodmother', 'head'),
    name: 'Mandible mask',
    armor: { head: 3 },
    text: 'Every 2 seconds, a hit spits acid that cracks a mask',
    reflexes: [{ on: 'hit', rechargeSeconds: 2, effects: [{ wound: 'minor', zone: 'head' }, { damage: 4 }] }],
  },
  'gas-bladder': {
    ...trophy('broodmother', 'torso'),
    name: 'Gas bladder',
    armor: { torso: 3 },
    text: 'Every 20 seconds, being hit lets out a cloud of gas',
    reflexes: [{ on: 'hurt', rechargeSeconds: 20, effects: [{ cloud: 'gas', seconds: 8 }] }],
  },
  'frill-hood': { ...trophy('listener', 'head'), name: 'Frill hood', armor: { head: 3 }, perception: 30, evasion: 1 },
  'haunch-wraps': {
    ...trophy('listener', 'legs'),
    name: 'Haunch wraps',
    armor: { legs: 6 },
    text: 'Every 12 seconds, a dodge leaves smoke',
    reflexes: [{ on: 'dodge', rechargeSeconds: 12, effects: [{ cloud: 'smoke', radius: 2.5, seconds: 4 }] }],
  },
} satisfies Record<string, Gear>;

export type GearId = keyof typeof GEAR;
export const GEAR_IDS = Object.keys(GEAR) as GearId[];
export const gearNamed = (id: GearId): Gear => GEAR[id];

/** What the part in a monster's zone is made into. */
export const trophyOf = (monster: string, zone: Zone): GearId | undefined =>
  GEAR_IDS.find((id) => gearNamed(id).from?.monster === monster && gearNamed(id).from?.zone === zone);
