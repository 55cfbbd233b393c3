import type { Catalog, GrenadeSpec } from '../content/catalog.ts';
import type { ColorName } from '../content/looks.ts';
import { cloudOf } from './bursts.ts';
import { lerp } from './maths.ts';

/** Green belongs to the gas alone, red to danger, and blue to the squad. */
export const COLORS = {
  white: 0xffffff,
  ink: 0x14161d,
  squad: 0x55c8ff,
  danger: 0xff3b2e,
  caution: 0xffd23f,
  opening: 0xffd23f,
  /** A monster's way, which does no harm in itself. */
  move: 0xffa64a,
  noise: 0xffb09a,
  aid: 0xfff6ea,
  fire: 0xff9a2e,
  spark: 0xffe9a0,
  gas: 0x62e04a,
  gasDeep: 0x1a6e30,
  gasBright: 0xc4ff8a,
  blood: 0x8f1420,
  smoke: 0x57525a,
  dust: 0xc9c0b0,
} as const;

/** By player. None is the gas's, danger's or an opening's. */
export const PLAYER_COLORS = [COLORS.squad, 0xff8ad0, 0xf4f4f4, 0xb98cff] as const;

/** The colors that a level can name. Each is light enough to carry a dark glyph. */
export const NAMED_COLORS: Readonly<Record<ColorName, number>> = {
  orange: COLORS.fire,
  purple: 0xb070ff,
  teal: 0x22d3c0,
  yellow: 0xffdc3c,
  pink: 0xff7ac0,
  brown: 0xb98552,
  white: 0xf4f4f4,
  gray: 0xb0b5bf,
  blue: 0x5b9dff,
  red: 0xff5a4a,
  green: COLORS.gas,
};

/** With a catalog, a grenade that makes a cloud has that cloud's color. */
export function colorOfEffect(effect: GrenadeSpec, catalog?: Catalog): number {
  if (effect.outlook.damage > 0 || effect.outlook.shards > 0) return COLORS.danger;
  const cloud = catalog && cloudOf(catalog, effect);
  if (cloud) return NAMED_COLORS[cloud.color];
  return effect.outlook.maddens ? COLORS.gas : COLORS.caution;
}

export const cssColor = (color: number) => `#${color.toString(16).padStart(6, '0')}`;

export function multiply(first: number, second: number): number {
  if (second === COLORS.white) return first;
  const channel = (shift: number) => Math.round((((first >> shift) & 255) * ((second >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number) => Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}
