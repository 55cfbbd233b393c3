// Follows docs/heist.md as a reader would.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../src/testing/index.ts';
import { folderWith, ROOT } from '../cli/support.ts';

const GUIDE = readFileSync(join(ROOT, 'docs/heist.md'), 'utf8');
const SHIPPED = join(ROOT, 'levels/heist');

const shipped = (file) => JSON.parse(readFileSync(join(SHIPPED, file), 'utf8'));
const stepsOf = (file) =>
  [...GUIDE.matchAll(/```json title="(.+)"\n([\s\S]*?)```/g)].flatMap(([, name, text]) =>
    name === file ? JSON.parse(text) : [],
  );

function withStep(level, step) {
  const fields = Object.entries(step).map(([key, value]) => [key, key in level ? [...level[key], ...value] : value]);
  return { ...level, ...Object.fromEntries(fields) };
}

/** A reader's folder after some of the steps. */
function folderAfter(steps) {
  const folder = folderWith({});
  for (const assets of ['art', 'sounds'])
    cpSync(join(SHIPPED, assets), join(folder, 'heist', assets), { recursive: true });
  const files = { 'pack.json': stepsOf('pack.json'), 'kinds.json': stepsOf('kinds.json'), 'bank.json': steps };
  for (const [file, parts] of Object.entries(files))
    writeFileSync(join(folder, 'heist', file), JSON.stringify(parts.reduce(withStep)));
  return folder;
}

const STEPS = stepsOf('bank.json');

test.each(STEPS.map((_, index) => index + 1))('the mission loads cleanly after %i steps', (count) => {
  expect(loadPack(join(folderAfter(STEPS.slice(0, count)), 'heist')).warnings).toEqual([]);
});

test('the steps add up to the shipped mission', () => {
  const { time, weather, ambience, lamps, furniture, ...undressed } = shipped('bank.json');
  expect(STEPS.reduce(withStep)).toEqual(undressed);
  const [[kinds], [{ missions, ...pack }]] = [stepsOf('kinds.json'), stepsOf('pack.json')];
  for (const [group, ofGroup] of Object.entries(kinds))
    for (const [name, kind] of Object.entries(ofGroup)) expect(kind).toEqual(shipped('kinds.json')[group][name]);
  expect(shipped('pack.json')).toMatchObject(pack);
  expect(shipped('pack.json').missions[0]).toMatchObject(missions[0]);
});

test('its tests pass as written', { timeout: 180_000 }, () => {
  const folder = folderAfter(STEPS);
  const [, code] = GUIDE.match(/```ts\n([\s\S]*?)```/);
  const config = { resolve: { alias: { 'infight/testing': join(ROOT, 'src/testing/index.ts') } } };
  writeFileSync(join(folder, 'heist.test.ts'), code);
  writeFileSync(join(folder, 'vitest.config.mjs'), `export default ${JSON.stringify(config)};`);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const command = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--reporter=json'];
  const { stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const { testResults } = JSON.parse(stdout);
  const results = testResults.flatMap(({ assertionResults }) => assertionResults);
  expect(results.map(({ status, failureMessages }) => failureMessages[0] ?? status)).toEqual(
    code.match(/\btest\(/g).map(() => 'passed'),
  );
});
