// Usage: node scripts/run-ts.mjs FILE [ARGS]. Bundles a TypeScript file as the game is bundled, and runs it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const [file, ...args] = process.argv.slice(2);
// Inside node_modules, so that the bundle finds the packages that it leaves out.
mkdirSync('node_modules/.cache', { recursive: true });
const outDir = mkdtempSync('node_modules/.cache/run-');
try {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: file,
      outDir,
      target: 'node20',
      copyPublicDir: false,
      rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
    },
    ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
  });
  const flags = ['--expose-gc', ...process.execArgv];
  process.exitCode =
    spawnSync(process.execPath, [...flags, join(outDir, 'main.mjs'), ...args], { stdio: 'inherit' }).status ?? 1;
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
