import { fillWithEnemies } from '../../generate/garrison.ts';
import { sideOf } from '../../level/checks/checkedLevel.ts';
import type { Level, LevelDocument } from '../../level/schema.ts';
import { addEntities, catalogOf, everyoneIn } from './cast.ts';

export const hasNobodyToFight = (level: LevelDocument): boolean =>
  !level.waves && !everyoneIn(level).some((entity) => sideOf(catalogOf(level), entity) === 'enemy');

/** Adds what the game would fill the level with. The author's objectives stay, and a sandbox gets one. */
export function withGarrison(level: LevelDocument, playable: Level, seed: number): LevelDocument {
  const { entities, objectives } = fillWithEnemies(playable, seed);
  const added = entities.slice(playable.entities.length).map(({ id: _id, ...entity }) => entity);
  if (added.length === 0) return level;
  return { ...addEntities(level, added), ...(level.objectives?.length === 0 && { objectives }) };
}
