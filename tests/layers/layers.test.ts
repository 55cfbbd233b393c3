import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layerFaults } from './layers.ts';

const SRC = new URL('../../src/', import.meta.url);

test('every import in src keeps to the layers', () => {
  const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file));
  expect(files).toContain('sim/tick.ts');
  expect(files.flatMap((file) => layerFaults(file, readFileSync(new URL(file, SRC), 'utf8')))).toEqual([]);
});

test.each([
  ['content/a.ts', "import type { A } from '../level/a.ts';", /content may not import level/],
  ['level/text/a.ts', "export * from '../../sim/game.ts';", /level may not import sim/],
  ['level/a.ts', "import { a } from 'node:fs';", /level may not import node/],
  ['sim/game.ts', "import {\n  a,\n  b,\n} from '../bot/a.ts';", /sim may not import bot/],
  ['sim/ai/a.ts', "import { a } from 'preact/hooks';", /sim may not import preact/],
  ['sim/body/a.ts', "import type { A } from '../weapons/a.ts';", /the later sim\/weapons/],
  ['sim/frame/a.ts', "import type { A } from '../tick.ts';", /the later sim\/tick.ts/],
  ['sim/core/a.ts', "import { a } from '../world.ts';", /only types/],
  ['campaign/a.ts', "import '../ui/a.css';", /campaign may not import ui/],
  ['campaign/a.ts', "const a = await import('../app/a.ts');", /campaign may not import app/],
  ['bot/a.ts', "import { a } from 'bitecs';", /bot may not import bitecs/],
  ['view/a.ts', "import type { A } from '../sim/world.ts';", /only through its Frame/],
  ['editor/a.ts', "import { a } from '../cli/a.ts';", /editor may not import cli/],
  ['testing/a.ts', "import { a } from '../view/a.ts';", /testing may not import view/],
  ['other/a.ts', '', /in no layer/],
  ['sim/other/a.ts', '', /in no layer/],
])('%s is refused for %j', (file, text, expected) => {
  expect(layerFaults(file, text)).toEqual([expect.stringMatching(expected)]);
});

test.each([
  ['sim/core/a.ts', "import type { A } from '../world.ts';\nimport type { B } from '../events.ts';"],
  ['testing/a.ts', "import { a } from 'node:fs';\nimport { b } from '../bot/b.ts';"],
])('%s may have %j', (file, text) => {
  expect(layerFaults(file, text)).toEqual([]);
});
