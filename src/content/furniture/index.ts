import { COMMON } from './common.ts';
import { LABS } from './labs.ts';
import type { Piece } from './piece.ts';
import { TOWNS } from './towns.ts';
import { WILDS } from './wilds.ts';

export const FURNITURE: ReadonlyMap<string, Piece> = new Map(
  [COMMON, TOWNS, WILDS, LABS].flatMap((pieces) => Object.entries(pieces)),
);
