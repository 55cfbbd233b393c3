import type { Pieces } from './piece.ts';

export const WILDS: Pieces = {};
