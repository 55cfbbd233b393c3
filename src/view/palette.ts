import type { GrenadeSpec } from '../content/catalog.ts';

/** Green belongs to the gas alone, red to danger, and blue to the squad. */
export const COLORS = {
  white: 0xffffff,
  ink: 0x14161d,
  squad: 0x55c8ff,
  danger: 0xff3b2e,
  caution: 0xffd23f,
  fire: 0xff9a2e,
  spark: 0xffe9a0,
  gas: 0x62e04a,
  gasDeep: 0x1a6e30,
  gasBright: 0xc4ff8a,
  blood: 0x8f1420,
  smoke: 0x57525a,
  dust: 0xc9c0b0,
} as const;

export function colorOfEffect(effect: GrenadeSpec): number {
  if (effect.outlook.damage > 0 || effect.outlook.shards > 0) return COLORS.danger;
  return effect.outlook.maddens ? COLORS.gas : COLORS.caution;
}

export const cssColor = (color: number) => `#${color.toString(16).padStart(6, '0')}`;

export function multiply(first: number, second: number): number {
  if (second === COLORS.white) return first;
  const channel = (shift: number) => Math.round((((first >> shift) & 255) * ((second >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
