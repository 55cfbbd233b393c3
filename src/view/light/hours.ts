import type { Time } from '../../content/atmosphere.ts';

/** How a time of day looks. */
export interface Hour {
  /** What multiplies the colors of the world where no light falls, in the open and in rooms. Null leaves them alone. */
  readonly ambient: { readonly outdoors: number; readonly indoors: number } | null;
  /** From 0 to 1: how much lamps, fire and the squad's own lights show. */
  readonly lamps: number;
  readonly torches: number;
  /** How dark the ground is that the squad cannot see. Lamps shine there too, so it deepens as they matter more. */
  readonly unseen: number;
  /** How far a wall's shadow falls to the east and the south, up to a tile, and how dark it is. */
  readonly shadow: { readonly east: number; readonly south: number; readonly alpha: number } | null;
}

export const HOURS: Readonly<Record<Time, Hour>> = {
  day: { ambient: null, lamps: 0, torches: 0, unseen: 0.46, shadow: { east: 0.5, south: 0.62, alpha: 0.15 } },
  dawn: {
    ambient: { outdoors: 0xd8d0e8, indoors: 0xb0b0d0 },
    lamps: 0.7,
    torches: 0.4,
    unseen: 0.46,
    shadow: { east: 0.62, south: 1, alpha: 0.2 },
  },
  dusk: {
    ambient: { outdoors: 0xc8a4a4, indoors: 0x9890ac },
    lamps: 0.75,
    torches: 0.5,
    unseen: 0.52,
    shadow: { east: 1, south: 0.55, alpha: 0.26 },
  },
  night: {
    ambient: { outdoors: 0x5c6ea8, indoors: 0x505a88 },
    lamps: 1,
    torches: 0.8,
    unseen: 0.6,
    shadow: { east: 0.5, south: 0.62, alpha: 0.2 },
  },
  dark: { ambient: { outdoors: 0x525870, indoors: 0x525870 }, lamps: 1, torches: 1, unseen: 0.62, shadow: null },
};
