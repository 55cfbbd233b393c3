// The scene that every figure is measured on: a riot that never dies down.

import { DEFAULT_UNIT } from '../src/content/units.ts';
import { TICKS_PER_TURN, toTicks } from '../src/content/vocabulary.ts';
import type { Level } from '../src/level/schema.ts';
import { refreshWoundEffects } from '../src/sim/body/wounds.ts';
import { Dice } from '../src/sim/core/dice.ts';
import { query } from '../src/sim/core/entities.ts';
import type { Game } from '../src/sim/game.ts';
import { applyStatus } from '../src/sim/status/statuses.ts';

const SIDE_PER_THOUSAND = 82;
const WALL_SHARE = 0.1;
export const UNIT_RADIUS = DEFAULT_UNIT.radius;

/** Riflemen and raiders half and half, 1,000 to each 82 × 82 tiles, a tenth of them wall. A survivor waits in a cell. */
export function riotLevel(units: number): Level {
  const dice = new Dice(units);
  const side = Math.round(SIDE_PER_THOUSAND * Math.sqrt(units / 1000));
  const rows = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => (dice.chance(WALL_SHARE) ? '#' : '.')),
  );
  const floor = rows.flatMap((row, y) => row.flatMap((tile, x) => (tile === '.' ? [[x, y] as [number, number]] : [])));
  const entities = Array.from({ length: units }, (_, index) => {
    const pick = index + dice.below(floor.length - index);
    [floor[index], floor[pick]] = [floor[pick], floor[index]];
    return { kind: index % 2 ? 'raider' : 'rifleman', id: `u${index}`, at: floor[index], hp: 1_000_000 };
  });
  return {
    version: 1,
    name: 'Riot',
    grid: [...rows.map((row) => row.join('')), '#'.repeat(side), '.'.padEnd(side, '#')],
    entities: [{ kind: 'player', id: 'watcher', at: [0, side + 1] }, ...entities],
    objectives: [],
    triggers: [],
  };
}

/** Call before each tick. Each turn it renews the gas and clears all wounds. */
export function keepRioting({ world }: Game): void {
  if (world.tick % TICKS_PER_TURN !== 0) return;
  world.WoundEffects.counts.fill(0);
  for (const unit of query(world, [world.Provokable, world.Standing])) {
    refreshWoundEffects(world, unit);
    applyStatus(world, unit, 'aggression', toTicks(10));
  }
}
