import type { Level } from '../../level/schema.ts';
import { type LevelSource, read } from './source.ts';

const files = import.meta.glob<string>(['../../../levels/**/*.json', '!**/level.schema.json'], {
  query: '?raw',
  import: 'default',
});

const depthOf = (path: string) => path.split('/').length;

/** Those in `levels/` itself come before those in its folders. */
const sources = new Map<string, LevelSource>(
  Object.entries(files)
    .sort(([a], [b]) => depthOf(a) - depthOf(b))
    .map(([path, load]) => {
      const name = path.slice(path.lastIndexOf('/') + 1);
      return [name.replace(/\.json$/, ''), { read: async () => read(await load(), { name }) }];
    }),
);

/** A built-in level's name is its file's, without `.json`. */
export const builtInLevel = (name: string): LevelSource | undefined => sources.get(name);

export async function readBuiltInLevels(isWanted: (name: string) => boolean): Promise<Map<string, Level>> {
  const wanted = [...sources].filter(([name]) => isWanted(name));
  const levels = await Promise.all(wanted.map(async ([name, source]) => ({ id: name, ...(await source.read({})) })));
  return new Map(levels.flatMap(({ id, level }) => (level ? [[id, level]] : [])));
}
