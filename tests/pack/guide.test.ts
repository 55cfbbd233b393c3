import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missionSchema, packSchema } from '../../src/pack/schema.ts';
import { loadPack, scene } from '../../src/testing/index.ts';
import { onDisk } from './support.ts';

const GUIDE = readFileSync(new URL('../../docs/packs.md', import.meta.url), 'utf8');

test('the pack in the guide has no warning, and does what the guide says', () => {
  const files = [...GUIDE.matchAll(/^`([\w/.]+)` .*:\n\n```\w+\n([\s\S]*?)```/gm)].map(([, path, text]) => [
    path,
    text,
  ]);
  const pack = loadPack(onDisk(Object.fromEntries(files)).folder);
  expect(pack.warnings).toEqual([]);
  expect(pack.missions.map((level) => scene(level).unit('grower-1').hp)).toEqual([40, 80]);
  const game = scene(pack.mission('vats'));
  game.explode('spore-bomb', game.unit('grower-1').at).seconds(1);
  expect(game.unit('grower-1').statuses).toHaveProperty('venom');
});

test('the guide has a row for each field', () => {
  for (const name of Object.keys({ ...packSchema.shape, ...missionSchema.shape }))
    expect(GUIDE).toContain(`| \`${name}\` |`);
});
