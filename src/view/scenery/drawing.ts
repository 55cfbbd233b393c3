// All that the game needs to draw a map's own art. Most levels have none, so it is fetched on demand.
export { Chunks } from './chunks.ts';
export { loadScenery } from './mapArt.ts';
export { WallLight } from './wallLight.ts';
