// Installs the dependencies when the lockfile has changed since the last install. Node built-ins only: it runs first.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Infight needs Node 20.19+ or 22.12+, and this is ${process.versions.node}. See https://nodejs.org.`);
  process.exit(1);
}

const stamp = 'node_modules/.installed-lockfile';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('Installing dependencies…');
  // --ignore-scripts keeps `prepare` from building twice. On Windows, only a shell finds npm.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}
