import { BLAST } from './rules.ts';
import type { GrenadeKind, ItemKind, Kinds, PropKind } from './schema.ts';
import { PIXELS_PER_TILE } from './vocabulary.ts';

const px = (pixels: number) => pixels / PIXELS_PER_TILE;

export const DEFAULT_GRENADE: GrenadeKind = {
  name: 'Grenade',
  look: 'frag',
  picture: 'frag',
  sound: undefined,
  trigger: 'fuse',
  fuseSeconds: 4,
  radius: 4,
  fearedRadius: 4,
  noise: 24,
  effects: [],
  shardDamage: 16,
};

export const flash = (status: 'blind' | 'stun', seconds: number) => ({
  status,
  seconds,
  hardenedShare: BLAST.hardenedFlashShare,
});

/** In the order that a survivor readies them. */
export const GRENADES: Kinds<'grenades'> = {
  gas: { look: 'gas', fearedRadius: px(150), noise: 0, effects: [{ cloud: 'gas' }] },
  flashbang: { look: 'flashbang', radius: px(400), effects: [flash('blind', 12), flash('stun', 6)] },
  frag: { look: 'frag', trigger: 'impact', radius: px(225), effects: [{ blast: 99 }, { shards: 4 }] },
  f1: { name: 'F-1', look: 'f1', radius: px(700), noise: 32, effects: [{ blast: 99 }, { shards: 40 }] },
  smoke: { look: 'smoke', fuseSeconds: 1.5, fearedRadius: 0, noise: 0, effects: [{ cloud: 'smoke' }] },
  fire: { look: 'fire', trigger: 'impact', fearedRadius: 2.5, noise: 10, effects: [{ cloud: 'fire' }] },
  // The effect of a barrel, and the grenadier's lighter charge, which leaves time to run.
  'barrel-blast': { name: 'Barrel', look: 'barrel', radius: 3, effects: [{ blast: 60 }, { shards: 6 }] },
  'stick-grenade': { look: 'frag', fuseSeconds: 2.6, radius: 3, effects: [{ blast: 45 }] },
};

export const DEFAULT_PROP: PropKind = {
  name: 'Barrel',
  look: 'barrel',
  picture: 'barrel',
  hp: 25,
  explodes: 'barrel-blast',
};

export const PROPS: Kinds<'props'> = {
  barrel: {},
  'gas-tank': { look: 'gas-tank', explodes: 'gas' },
};

export const DEFAULT_ITEM: ItemKind = { name: 'Loot', look: 'loot', picture: 'loot', effects: [] };

export const ITEMS: Kinds<'items'> = { key: { look: 'key' }, loot: {} };

/** Entities that are in no group of kinds. */
export const SUPPLIES = ['medkit', 'ammo', 'armor'] as const;
export const EXIT = 'exit';
