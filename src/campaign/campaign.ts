// The campaign apart from its levels, which are in `levels/campaign/`.
export { DIFFICULTIES } from './difficulties.ts';
export { LOADOUTS } from './loadouts.ts';
export { MISSIONS, type Mission } from './missions.ts';
export { type Rank, rankOf, weakestPart } from './rank.ts';
export type { Variant } from './variant.ts';
