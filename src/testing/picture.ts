import { TILE, TILE_KINDS } from '../content/tiles.ts';
import { TICKS_PER_SECOND } from '../content/vocabulary.ts';
import { tileOf } from '../sim/core/math.ts';
import type { Game } from '../sim/game.ts';

const MOST_LISTED = 20;

const symbolOf = (tile: number) => TILE_KINDS[tile].symbol || (tile === TILE.lockedDoor ? '&' : '/');

/** The top `height` rows of a game as text, and beneath them a line for each unit. */
export function pictureOf(game: Game, height = game.frame.tiles.height): string {
  const { frame } = game;
  const { width } = frame.tiles;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf(frame.tiles.at(x, y))),
  );
  const draw = (x: number, y: number, sign: string) => rows[tileOf(y)]?.splice(tileOf(x), 1, sign);
  const signOf = ({ id, kind }: { id: string; kind: string }) => (id.length === 1 ? id : kind[0]);
  const { units, clouds, grenades, tick, outcome } = game.state();

  for (const { at } of clouds) draw(...at, '*');
  for (const thing of frame.thingsIn({ left: -1, top: -1, right: width, bottom: height }))
    draw(thing.x, thing.y, signOf(thing));
  for (const { at } of grenades) draw(...at, '!');
  const shown = units.filter(({ at }) => at[1] < height);
  for (const unit of shown.toSorted((a, b) => Number(b.down) - Number(a.down))) draw(...unit.at, signOf(unit));

  const notes = shown
    .slice(0, MOST_LISTED)
    .map(({ id, kind, hp, maxHp, down, statuses, target }) =>
      [
        `${id}: ${kind}`,
        down ? 'down' : `${hp}/${maxHp} HP`,
        ...Object.keys(statuses),
        ...(target ? [`after ${target}`] : []),
      ].join(', '),
    );
  const clock = `tick ${tick} (${(tick / TICKS_PER_SECOND).toFixed(1)} s), ${outcome}`;
  return [...rows.map((row) => row.join('')), clock, ...notes].join('\n');
}
