import { STOPS, TILE, TILE_KINDS } from '../content/tiles.ts';
import type { Point } from '../content/vocabulary.ts';
import { cellsOpenedIn } from '../level/checks/checkedLevel.ts';
import { isPassable, TileGrid } from '../level/tileGrid.ts';
import type { Frame } from '../sim/frame/frame.ts';

/** The most tiles that one search takes in, which keeps it to a few milliseconds in any level. */
const MAX_SEARCHED = 30_000;
/** In steps along a way: how far it is followed, and how far past the last place in plain view. */
const LOOK = { ahead: 40, roundCorner: 3 };

const isWalkable = (tile: number) => (TILE_KINDS[tile].stops & STOPS.route) === 0;

/** Finds which way to set off on foot, since a straight line to a goal often leads into a wall. */
export class GoalRoutes {
  private readonly map: TileGrid;
  /** Cells that a trigger opens. */
  private readonly gates: ReadonlySet<number>;
  /** For each cell, the one before it on the way from the start; -1 if the search did not get there. */
  private readonly previous: Int32Array;
  private start: Point = [0, 0];

  constructor(private readonly frame: Frame) {
    this.map = new TileGrid(frame.tiles.width, frame.tiles.height);
    this.previous = new Int32Array(this.map.kinds.length);
    this.gates = cellsOpenedIn(frame.level, this.map);
  }

  searchFrom(start: Point): void {
    const { map, previous, gates } = this;
    const first = map.cellAt(start) ?? map.indexOf(0, 0);
    this.start = start;
    previous.fill(-1)[first] = first;
    let searched = 0;
    const through = (isOpen: (tile: number) => boolean) => (cell: number, from: number) => {
      if (previous[cell] >= 0 || searched >= MAX_SEARCHED) return false;
      const tile = this.tileOf(cell);
      if (!isOpen(tile) && (tile === TILE.lockedDoor || !gates.has(cell))) return false;
      previous[cell] = from;
      searched++;
      return true;
    };
    // Crates and glass are a way only to where nothing else leads, and a locked door is the last resort.
    const unlocked = map.spread(map.spread([first], through(isWalkable)), through(isPassable));
    map.spread(
      unlocked,
      through((tile) => isPassable(tile) || tile === TILE.lockedDoor),
    );
  }

  /** The first locked door on the way to a goal, if any. */
  lockBefore(goal: Point): Point | undefined {
    const lock = this.wayBackFrom(goal).findLast((cell) => this.tileOf(cell) === TILE.lockedDoor);
    return lock === undefined ? undefined : this.map.centerOf(lock);
  }

  /** The place to head for first. With no known way, that is the goal itself. */
  toward(goal: Point): Point {
    const { map, start, frame } = this;
    const backward = this.wayBackFrom(goal);
    if (backward.length === 0) return goal;
    const isInView = (place: Point) => frame.tiles.isClear(...start, ...place, STOPS.route);
    if (isInView(goal)) return goal;
    const way = backward
      .slice(-LOOK.ahead)
      .reverse()
      .map((cell) => map.centerOf(cell));
    return way[Math.min(way.findLastIndex(isInView) + LOOK.roundCorner, way.length - 1)];
  }

  private tileOf(cell: number): number {
    return this.frame.tiles.at(this.map.columnOf(cell), this.map.rowOf(cell));
  }

  /** Empty if the search did not get there. */
  private wayBackFrom(goal: Point): number[] {
    const { map, previous } = this;
    const last = map.cellAt(goal);
    if (last === undefined || previous[last] < 0) return [];
    const backward = [last];
    for (let cell = last; previous[cell] !== cell; cell = previous[cell]) backward.push(previous[cell]);
    return backward;
  }
}
