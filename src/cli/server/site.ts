import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';

// From dist/node/assets, where the build puts this file.
const SITE = join(import.meta.dirname, '..', '..', 'site');

/** The folder of the built game. */
export function builtSite(): string {
  if (!existsSync(join(SITE, 'index.html'))) throw new Failure('the game is not built; run "npm run build"');
  return SITE;
}
