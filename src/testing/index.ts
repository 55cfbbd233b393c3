// `infight/testing`. All that is exported here must keep working, and its types import no other package.
export type { Cast, LevelFields } from './drawing.ts';
export { loadPack, type Pack } from './loadPack.ts';
export { type Scene, type SystemName, scene } from './scene.ts';
