import { query, referenceTo, resolve } from '../sim/core/entities.ts';
import type { Frame, Placed, Rect, TileView } from '../sim/frame/frame.ts';
import type { Game } from '../sim/game.ts';

/** The share of a correction that is left after each tick. */
const KEPT = 0.85;
/** In tiles. A unit that was farther off than `most` jumps. */
const CORRECTION = { least: 0.01, most: 3 };

type Offset = readonly [x: number, y: number];

/** Where each unit is, by reference. */
export function placesIn({ world }: Game): Map<number, Offset> {
  const { Position, Unit } = world;
  return new Map(
    Array.from(query(world, [Unit]), (unit) => [referenceTo(world, unit), [Position.x[unit], Position.y[unit]]]),
  );
}

/**
 * One lasting `Frame` over a prediction that is thrown away many times a second. A unit that a rollback has moved glides
 * to its new place, and the mission ends only when that is confirmed.
 */
export class ShownFrame {
  readonly frame: Frame;
  #offsets = new Map<number, Offset>();
  #tiles = { of: undefined as TileView | undefined, seen: -1, version: 0 };

  constructor(shown: () => Frame, confirmed: () => Frame) {
    const moved = <View extends Placed | undefined>(view: View): View => {
      const offset = view && this.#offsets.get(view.key);
      if (!view || !offset) return view;
      const [x, y] = offset;
      return {
        ...view,
        x: view.x + x,
        y: view.y + y,
        previousX: view.previousX + x / KEPT,
        previousY: view.previousY + y / KEPT,
      };
    };
    const version = () => this.#versionOf(shown().tiles, confirmed().tiles);
    const { width, height } = shown().tiles;
    const tiles: TileView = {
      width,
      height,
      get version() {
        return version();
      },
      at: (column, row) => shown().tiles.at(column, row),
      reach: (x, y, directionX, directionY, max, stops) =>
        shown().tiles.reach(x, y, directionX, directionY, max, stops),
      isClear: (fromX, fromY, toX, toY, stops) => shown().tiles.isClear(fromX, fromY, toX, toY, stops),
    };
    const own: Partial<Frame> = {
      tiles,
      unit: (id) => moved(shown().unit(id)),
      detail: (id) => moved(shown().detail(id)),
      unitsIn: (area: Rect) => shown().unitsIn(area).map(moved),
    };
    this.frame = new Proxy(own as Frame, {
      get(_, name: keyof Frame) {
        if (name in own) return own[name];
        const frame = name === 'outcome' || name === 'lossReason' || name === 'winText' ? confirmed() : shown();
        const value = frame[name];
        return typeof value === 'function' ? value.bind(frame) : value;
      },
    });
  }

  /** `before` is where the last prediction had the units, at the tick that `game` is now at. */
  correct(before: ReadonlyMap<number, Offset>, { world }: Game): void {
    for (const [key, [oldX, oldY]] of before) {
      const unit = resolve(world, key);
      if (!unit) continue;
      const [x, y] = this.#offsets.get(key) ?? [0, 0];
      this.#set(key, x + oldX - world.Position.x[unit], y + oldY - world.Position.y[unit]);
    }
  }

  /** Call for each tick that the picture moves on. */
  fade(): void {
    for (const [key, [x, y]] of this.#offsets) this.#set(key, x * KEPT, y * KEPT);
  }

  #set(key: number, x: number, y: number): void {
    const size = Math.abs(x) + Math.abs(y);
    if (size < CORRECTION.least || size > CORRECTION.most) this.#offsets.delete(key);
    else this.#offsets.set(key, [x, y]);
  }

  /** Two predictions can have changed as many tiles, but not the same ones. */
  #versionOf(shown: TileView, confirmed: TileView): number {
    const tiles = this.#tiles;
    const wasGuess = tiles.of !== shown && shown.version !== confirmed.version;
    if (wasGuess || tiles.seen !== shown.version) tiles.version++;
    Object.assign(tiles, { of: shown, seen: shown.version });
    return tiles.version;
  }
}
