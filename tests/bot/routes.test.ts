import { expect, test } from 'vitest';
import { Chart } from '../../src/bot/chart.ts';
import { Routes } from '../../src/bot/routes.ts';
import { compileCatalog } from '../../src/content/catalog.ts';
import { TileMap } from '../../src/sim/space/tileMap.ts';

const PISTOL = { spec: compileCatalog().weapons.byKind.get('pistol'), loaded: 5, spare: 0, usable: true };

/** Finds ways from the top left tile of a map that is all in view. */
function routesOn(rows) {
  const tiles = new TileMap(rows);
  const chart = new Chart(tiles.width, tiles.height);
  for (const x of [0, tiles.width - 1]) chart.survey({ tiles, squadSees: () => true }, { x, y: 0 });
  const routes = new Routes(chart);
  return (x, y, { weapons = [PISTOL], props = [], inHaste = false } = {}) =>
    routes
      .find(
        { me: { x: 0, y: 0, weapons }, props, hazards: [] },
        { isGoal: (cell) => cell === tiles.indexOf(x, y), inHaste },
      )
      ?.map((spot) => `${spot.x},${spot.y}`)
      .join(' ');
}

test('a crate is a way only with a gun, and not in haste', () => {
  const wayTo = routesOn(['.x.']);
  expect(wayTo(2, 0)).toBe('0,0 1,0 2,0');
  expect([wayTo(2, 0, { weapons: [] }), wayTo(2, 0, { inHaste: true })]).toEqual([undefined, undefined]);
});

test('a prop is walked around, clear of its corners, for as long as it is there', () => {
  const wayTo = routesOn(['...', '...']);
  expect(wayTo(2, 0, { props: [{ x: 1, y: 0 }] })).toBe('0,0 0,1 1,1 2,1 2,0');
  expect(wayTo(2, 0)).toBe('0,0 1,0 2,0');
});

test('a way goes round two crates that meet at a corner', () => {
  const way = routesOn(['..x.', '.x..', '....'])(2, 1);
  expect(way).toBe('0,0 0,1 0,2 1,2 2,2 2,1');
});
