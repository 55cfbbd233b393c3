// These tests drive the built command line, so they need `npm run build` first.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/node/cli.js');

export const DUEL = {
  grid: ['@.....r'],
  legend: { '@': { kind: 'player', id: 'hero' }, r: { kind: 'rifleman', id: 'guard', ai: 'off' } },
};

/** A folder with these files, for as long as the test runs. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'infight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof contents === 'string' ? contents : JSON.stringify(contents));
  }
  return folder;
}

export const infight = (cwd, ...args) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

/** The URL that a starting `infight play` prints. */
export const printedUrl = (server) =>
  new Promise<URL>((resolve, reject) => {
    createInterface(server.stdout).once('line', (line) => resolve(new URL(line)));
    server.once('exit', (status) => reject(new Error(`infight play ended with status ${status}`)));
  });

/** Runs `infight play` for as long as the test does. */
export async function play(cwd, ...args) {
  const server = spawn(process.execPath, [CLI, 'play', '--no-open', ...args], { cwd });
  onTestFinished(() => void server.kill());
  let said = '';
  server.stderr.on('data', (chunk) => {
    said += chunk;
  });
  const url = await printedUrl(server);
  return { url, levelUrl: new URL(url.searchParams.get('level') ?? '', url), said: () => said };
}
