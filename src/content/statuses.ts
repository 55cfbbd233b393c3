import type { Kinds, StatusKind } from './schema.ts';

export const DEFAULT_STATUS: StatusKind = {
  name: 'Status',
  look: 'poison',
  picture: 'poison',
  color: 'purple',
  moveFactor: 1,
  helpless: false,
  blind: false,
  maddened: false,
  washesOff: false,
  eachTurn: [],
  onFall: [],
};

export const STATUSES: Kinds<'statuses'> = {
  stun: { name: 'Stunned', look: 'stun', color: 'blue', helpless: true },
  blind: { name: 'Blind', look: 'blind', color: 'yellow', blind: true },
  aggression: { name: 'Gassed', look: 'aggression', color: 'green', maddened: true },
  grudge: { name: 'Grudge', look: 'grudge', color: 'green' },
  knockdown: { name: 'Knocked down', look: 'knockdown', color: 'gray', helpless: true },
  burning: { look: 'burning', color: 'orange', washesOff: true, eachTurn: [{ damage: 9 }] },
};
