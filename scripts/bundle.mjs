import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

/** A folder that is removed at exit. It is inside node_modules, so that code in it finds the packages. */
export function scratchFolder() {
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = resolve(mkdtempSync('node_modules/.cache/run-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles a TypeScript file as the game is bundled, and returns the path of the result. */
export async function bundle(file) {
  const outDir = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: file,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      copyPublicDir: false,
      rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
    },
    ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
  });
  return resolve(outDir, 'main.mjs');
}
