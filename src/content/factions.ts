import type { Factions } from './schema.ts';

/** The squad comes first. */
export const FACTIONS: Readonly<Factions> = {
  squad: { color: 'blue', badge: 'ring' },
  enemy: { hostile: ['squad'], color: 'red', badge: 'bars' },
  neutral: { color: 'white', badge: 'ring' },
};
