// What the missions of every pack are played with: difficulties, loadouts and ranks.
export { DIFFICULTIES } from './difficulties.ts';
export { LOADOUTS } from './loadouts.ts';
export { type Rank, rankOf, weakestPart } from './rank.ts';
export type { Variant } from './variant.ts';
