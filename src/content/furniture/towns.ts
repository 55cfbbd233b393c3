import type { Pieces } from './piece.ts';

export const TOWNS: Pieces = {};
