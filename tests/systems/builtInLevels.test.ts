import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { Game } from '../../src/sim/game.ts';

const FILES = readdirSync('levels', { recursive: true }).filter((file) => /(?<!schema)\.json$/.test(file));
const read = (file) => readLevel(readFileSync(`levels/${file}`), { name: file });

test.each(FILES)('%s loads with no warning, and leaves the squad in peace at the start', (file) => {
  const { level, problems } = read(file);
  expect(problems).toEqual([]);
  const game = new Game(level, 1);
  const events = Array.from({ length: 180 }, () => game.step()).flat();
  expect(events.filter(({ type, unit }) => ['hit', 'maul'].includes(type) && game.frame.squad.includes(unit))).toEqual(
    [],
  );
});

test('the proving ground shows each grenade and each enemy, and each monster has an arena', () => {
  const kindsIn = (...files) => files.flatMap((file) => read(file).level.entities.map(({ kind }) => kind));
  const enemies = compileCatalog().units.list.filter(({ side }) => side === 'enemy');
  const kindsOf = (monsters) => enemies.filter(({ deck }) => Boolean(deck) === monsters).map(({ kind }) => kind);
  expect(kindsIn('proving-ground.json')).toEqual(
    expect.arrayContaining([...kindsOf(false), 'gas', 'flashbang', 'frag', 'f1']),
  );
  expect(kindsIn(...FILES.filter((file) => file.startsWith('arenas')))).toEqual(expect.arrayContaining(kindsOf(true)));
});
