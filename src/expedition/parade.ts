import { LEVEL_VERSION } from '../level/schema.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { Game } from '../sim/game.ts';
import { levelFor } from './deploy.ts';
import { contentFor } from './gasRecipe.ts';
import type { Expedition, Stop, Survivor } from './state.ts';
import { unitOf } from './survivors.ts';

/** A survivor alone in a game that never runs, so that camp shows just what a mission would. */
export function paradeOf(survivor: Survivor): Frame {
  const entities = [{ ...unitOf(survivor), at: [0, 0] as [number, number] }];
  const level = { version: LEVEL_VERSION, name: '', grid: ['.'], entities, objectives: [], triggers: [] };
  return new Game({ ...level, content: contentFor([]) }, 0).frame;
}

/** A stop's mission before its first tick. */
export const previewOf = (expedition: Expedition, stop: Stop): Frame =>
  new Game(levelFor(expedition, stop), stop.seed).frame;
