import { type LevelSource, readingOf, refusal } from './source.ts';

const NAME = 'Shared level';

/** The level that a share link carries. Null for any other fragment. */
export function levelInLink(hash: string): LevelSource | null {
  // Loosely, since links get mangled on their way. The reader has the last word.
  if (!/^#.{0,8}level/i.test(hash)) return null;
  return {
    async read() {
      const { readShareFragment } = await import('../../storage/shareLink.ts');
      const result = readShareFragment(hash);
      return result ? readingOf(NAME, result) : refusal(NAME, 'this link holds no level; copy the whole link again');
    },
  };
}
