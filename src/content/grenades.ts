import type { GrenadeKind, PropKind } from './schema.ts';
import { PIXELS_PER_TILE } from './vocabulary.ts';

const px = (pixels: number) => pixels / PIXELS_PER_TILE;

export const DEFAULT_GRENADE: GrenadeKind = {
  name: 'Grenade',
  look: 'frag',
  trigger: 'fuse',
  fuseSeconds: 4,
  radius: 4,
  fearedRadius: 4,
  damage: 0,
  shards: 0,
  shardDamage: 16,
  blindSeconds: 0,
  stunSeconds: 0,
  cloudSeconds: 0,
  noise: 24,
};

/** In the order that a survivor readies them. */
export const GRENADES: Readonly<Record<string, Partial<GrenadeKind>>> = {
  gas: { look: 'gas', radius: px(300), fearedRadius: px(150), cloudSeconds: 20, noise: 0 },
  flashbang: { look: 'flashbang', radius: px(400), fearedRadius: px(400), blindSeconds: 12, stunSeconds: 6 },
  frag: { look: 'frag', trigger: 'impact', radius: px(225), fearedRadius: px(225), damage: 99, shards: 4 },
  f1: { name: 'F-1', look: 'f1', radius: px(700), fearedRadius: px(700), damage: 99, shards: 40, noise: 32 },
  // The effect of a barrel, and the grenadier's lighter charge, which leaves time to run.
  'barrel-blast': { name: 'Barrel', look: 'barrel', radius: 3, fearedRadius: 3, damage: 60, shards: 6 },
  'stick-grenade': { look: 'frag', fuseSeconds: 2.6, radius: 3, fearedRadius: 3, damage: 45 },
};

export const DEFAULT_PROP: PropKind = { name: 'Barrel', look: 'barrel', hp: 25, explodes: 'barrel-blast' };

export const PROPS: Readonly<Record<string, Partial<PropKind>>> = {
  barrel: {},
  'gas-tank': { look: 'gas-tank', explodes: 'gas' },
};

/** Entities that are neither unit, prop, weapon nor grenade. */
export const SUPPLIES = ['medkit', 'ammo', 'armor'] as const;
export const EXIT = 'exit';
