import type { Pieces } from './piece.ts';

export const LABS: Pieces = {};
