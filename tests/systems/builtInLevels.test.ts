import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileCatalog } from '../../src/content/catalog.ts';
import { packAround } from '../../src/disk/packOnDisk.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { readPack } from '../../src/pack/readPack.ts';
import { Game } from '../../src/sim/game.ts';

const FILES = readdirSync('levels', { recursive: true }).filter((file) =>
  /^(?!examples).*(?<!schema|pack|kinds)\.json$/.test(file),
);

function read(file) {
  const inPack = packAround(`levels/${file}`);
  if (!inPack) return readLevel(readFileSync(`levels/${file}`), { name: file });
  const { pack, problems } = readPack(inPack.input, inPack);
  return { level: pack?.missions[0].level, problems };
}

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
