import { execSync, spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DUEL, folderWith, printedUrl, ROOT } from './support.ts';

const NOT_SOURCE = /^(node_modules|dist|\.git|test-results)$/;

// Without the variables of the npm that runs the tests, which would point these commands back at the project.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|vitest|node_env$)/i.test(name)));

function run(cwd, command) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`);
  }
}

const tool = (path) => `"${process.execPath}" "${join(ROOT, 'node_modules', path)}"`;

const TYPED = `import { type ControlChange, loadLevel, type ReportedEvent, Simulation, type State } from 'infight';
import { loadPack, type Scene, scene } from 'infight/testing';
export const first: Scene = scene(loadPack('heist').missions[0]);
export const game: Scene = scene('@');
const simulation = new Simulation(loadLevel('{}'), 1);
const change: ControlChange = { move: [1, 0] };
simulation.control(change);
export const events: ReportedEvent[] = simulation.step(60);
export const state: State = simulation.state();
// @ts-expect-error
simulation.control({ move: 'left' });
// @ts-expect-error
state.units[0].hp.length;
// @ts-expect-error
new Simulation({ name: 'Unchecked', warnings: [] });
`;

const EXAMPLES = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```ts\n([\s\S]*?)```/g)].map(
  ([, code], index) => [`example${index + 1}.test.ts`, code],
);

test('the packed game installs, plays, and can be imported with its types', { timeout: 300_000 }, async () => {
  // Packing builds, so it happens in a copy.
  const copy = folderWith({});
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)) });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const tarball = run(copy, 'npm pack --silent').trim().split('\n').at(-1);

  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], noEmit: true };
  const user = folderWith({
    'package.json': { type: 'module' },
    'my-level.json': DUEL,
    ...Object.fromEntries(EXAMPLES),
    'typed.ts': TYPED,
    'tsconfig.json': { compilerOptions, files: ['typed.ts'] },
    // Vitest's own types name packages that it does not install.
    'examples.json': { compilerOptions: { ...compilerOptions, skipLibCheck: true }, include: ['*.test.ts'] },
  });
  run(user, `npm install --offline --no-audit --no-fund "${join(copy, tarball)}"`);
  run(user, tool('typescript/bin/tsc'));
  expect(JSON.parse(run(user, 'npx --no infight simulate my-level.json --ticks 5')).tick).toBe(5);

  const packed =
    "import('infight/testing').then((it) => console.log(it.loadPack('node_modules/infight/levels/campaign').name))";
  expect(run(user, `"${process.execPath}" -e "${packed}"`).trim()).toBe('Campaign');

  symlinkSync(join(ROOT, 'node_modules/vitest'), join(user, 'node_modules/vitest'), 'junction');
  run(user, `${tool('typescript/bin/tsc')} -p examples.json`);
  expect(JSON.parse(run(user, `${tool('vitest/vitest.mjs')} run --reporter=json`))).toMatchObject({
    numPassedTests: EXAMPLES.flatMap(([, code]) => code.match(/\btest\(/g)).length,
    numFailedTests: 0,
  });

  // npx starts the server as a grandchild, so the whole tree is ended.
  const onWindows = process.platform === 'win32';
  const server = spawn('npx --no infight play my-level.json --no-open --port 0', {
    cwd: user,
    env,
    shell: true,
    detached: !onWindows,
  });
  onTestFinished(() => void (onWindows ? execSync(`taskkill /t /f /pid ${server.pid}`) : process.kill(-server.pid)));
  const url = await printedUrl(server);
  expect(await (await fetch(url)).text()).toMatch(/<script/);
  expect(await (await fetch(new URL(url.searchParams.get('level'), url))).json()).toEqual(DUEL);
});
