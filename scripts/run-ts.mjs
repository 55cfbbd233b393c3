// Usage: node scripts/run-ts.mjs FILE [ARGS]. Bundles a TypeScript file, and runs it.
import { spawnSync } from 'node:child_process';
import { bundle } from './bundle.mjs';

const [file, ...args] = process.argv.slice(2);
const command = ['--expose-gc', ...process.execArgv, await bundle(file), ...args];
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
