import type { LevelCard } from '../../ui/menus/LevelList.tsx';
import { type LevelSource, read } from './source.ts';

export const FIRST_LEVEL = 'outpost';

const files = import.meta.glob<string>(['../../../levels/**/*.json', '!**/level.schema.json'], {
  query: '?raw',
  import: 'default',
});

const sources = new Map<string, LevelSource>(
  Object.entries(files).map(([path, load]) => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return [name.replace(/\.json$/, ''), { read: async () => read(await load(), { name }) }];
  }),
);

/** A built-in level's name is its file's, without `.json`. */
export const builtInLevel = (name: string): LevelSource | undefined => sources.get(name);

/** Loads them all, the first level first. */
export async function listBuiltInLevels(): Promise<LevelCard[]> {
  const cards = await Promise.all(
    [...sources].map(async ([id, source]) => {
      const { level } = await source.read({});
      return level ? [{ id, level }] : [];
    }),
  );
  return cards.flat().sort((a, b) => Number(b.id === FIRST_LEVEL) - Number(a.id === FIRST_LEVEL));
}
