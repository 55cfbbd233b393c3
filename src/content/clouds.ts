import type { CloudKind, Kinds } from './schema.ts';
import { PIXELS_PER_TILE } from './vocabulary.ts';

export const DEFAULT_CLOUD: CloudKind = {
  name: 'Cloud',
  look: 'gas',
  picture: 'gas',
  // Green belongs to the gas alone.
  color: 'purple',
  radius: 3,
  seconds: 10,
  inside: [],
  spares: [],
  sparesMasks: false,
  blocksSight: false,
  reveals: false,
  feared: false,
  ignites: false,
};

export const CLOUDS: Kinds<'clouds'> = {
  gas: {
    color: 'green',
    radius: 300 / PIXELS_PER_TILE,
    seconds: 20,
    inside: [{ status: 'aggression', seconds: 10 }],
    spares: ['squad'],
    sparesMasks: true,
    reveals: true,
  },
  smoke: { look: 'smoke', color: 'gray', radius: 4, seconds: 15, blocksSight: true },
  fire: {
    look: 'fire',
    color: 'orange',
    radius: 2.5,
    seconds: 9,
    inside: [{ status: 'burning', seconds: 4 }],
    feared: true,
    ignites: true,
  },
};
