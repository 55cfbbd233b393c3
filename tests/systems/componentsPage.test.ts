import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { componentsPage, simSources } from '../../scripts/components-page.mjs';
import { scene } from './scene.ts';

const page = readFileSync(new URL('../../docs/components.md', import.meta.url), 'utf8');

test('the page of components is current', () => {
  expect(page, 'run: node scripts/write-components.mjs').toBe(componentsPage());
});

test('it lists the components that a world has', () => {
  const listed = [...page.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);
  expect(listed).toEqual(Object.keys(scene('@').world.parts.components));
});

test('it tells a query from a use, and follows calls into other files and methods', () => {
  const sources = new Map([
    ['world.ts', simSources().get('world.ts')],
    ...[...simSources()].filter(([path]) => path.endsWith('/components.ts')),
    ['tick.ts', `import { aSystem } from './a.ts'; const SYSTEMS = { aSystem };`],
    [
      'a.ts',
      `import { far, hidden } from './b.ts';
       export function aSystem(world) { query(world, [world.Cloud, Not(world.Fuse)]).map((hidden) => far(hidden)); }`,
    ],
    [
      'b.ts',
      `export const far = ({ Armor, grid }) => grid.file(Armor);
       export const hidden = (world) => world.Deck;
       class Grid { file(world) { return world.Solid; } }`,
    ],
  ]);
  const rows = [...componentsPage(sources).matchAll(/^\| `(\w+)` \|.*\| (.*) \| (.*) \|$/gm)];
  expect(rows.map(([, ...cells]) => cells).filter(([, queried, used]) => queried || used)).toEqual([
    ['Fuse', '[a] (*not*)', ''],
    ['Solid', '', 'a'],
    ['Armor', '', 'a'],
    ['Cloud', '[a]', ''],
  ]);
});
