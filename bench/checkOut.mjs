import { execFileSync } from 'node:child_process';
import { scratchFolder } from '../scripts/bundle.mjs';

export const FIRST_RELEASE = '16c932f';

/** A folder with the game as it was at a commit. */
export function checkOut(commit) {
  const folder = scratchFolder();
  const paths = ['src', 'assets', 'bench', 'tsconfig.json'];
  const input = execFileSync('git', ['archive', commit, ...paths], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}
