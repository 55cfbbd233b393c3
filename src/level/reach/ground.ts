import { CIVILIANS } from '../../content/rules.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point } from '../../content/vocabulary.ts';
import type { CheckedLevel } from '../checks/checkedLevel.ts';
import { isPassable, TileGrid } from '../tileGrid.ts';
import { Airspace, stopsFire } from './airspace.ts';
import { type Fact, type Facts, onDemand } from './facts.ts';
import { type Area, Flood, neighborsOf } from './flood.ts';

/** A level's tiles, as they open. None ever closes, since the squad may have got through by then. */
export class Ground {
  readonly map: TileGrid;
  readonly air: Airspace;
  /** Where survivors can walk, where the units that an `enter` names can, and from where an escort can walk out. */
  readonly squad: Flood;
  readonly walkers: Flood;
  readonly toExit: Flood;
  /** A monster may flatten low cover, and a bullet may pass through locked doors. */
  readonly isTrampled: Fact;
  readonly isPierced: Fact;
  readonly isBesideExit = onDemand((_cell: number) => this.facts.create());
  private readonly awaited = new Map<number, Fact>();

  constructor(
    { file, catalog }: CheckedLevel,
    drawn: TileGrid,
    private readonly facts: Facts,
  ) {
    const map = new TileGrid(drawn.width, drawn.height, TILE.wall);
    map.kinds.set(drawn.kinds);
    map.lock((file.locks ?? []).map(({ at }) => at));
    this.map = map;
    this.air = new Airspace(map, catalog.factions, facts);
    [this.squad, this.walkers, this.toExit] = [new Flood(map, facts), new Flood(map, facts), new Flood(map, facts)];
    this.isTrampled = this.factThatChanges(TILE.cover, (cell) => this.open(cell));
    this.isPierced = this.factThatChanges(TILE.lockedDoor, (cell) => this.air.open(cell));
  }

  /** A place off the grid counts as the nearest on it. */
  cellAt([x, y]: Point): number {
    const { map } = this;
    return map.cellAt([Math.max(0, Math.min(map.width - 1, x)), Math.max(0, Math.min(map.height - 1, y))]) as number;
  }

  /** The tiles that an `enter` covers any part of. */
  areaOf([x, y, width, height]: readonly [number, number, number, number]): Area {
    const [right, bottom] = [Math.min(this.map.width, x + width), Math.min(this.map.height, y + height)];
    return [Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y)), Math.ceil(right), Math.ceil(bottom)];
  }

  open(cell: number): void {
    if (isPassable(this.map.kinds[cell])) return;
    this.map.set(cell, TILE.floor);
    this.air.open(cell);
    for (const flood of [this.squad, this.walkers, this.toExit]) flood.flowInto(cell);
    this.awaited.get(cell)?.prove();
  }

  /** A survivor can come within `reach` of a place, with no wall between. */
  isTouched(at: Point, reach: number): Fact {
    const touched = this.facts.create();
    if (this.squad.has(this.cellAt(at))) touched.prove();
    else this.visitAround(at, reach, (cell) => this.squad.reaches(cell).implies(touched));
    return touched;
  }

  addExit(at: Point): void {
    this.visitAround(at, CIVILIANS.exitReach, (cell) => {
      this.isBesideExit(cell).prove();
      this.isWalkable(cell).whenProved(() => this.toExit.startAt(cell));
    });
  }

  private isWalkable(cell: number): Fact {
    if (isPassable(this.map.kinds[cell])) return this.facts.always;
    if (!this.awaited.has(cell)) this.awaited.set(cell, this.facts.create());
    return this.awaited.get(cell) as Fact;
  }

  /** Visits each cell that has a part within `reach` of a place, once no wall is between. */
  private visitAround([x, y]: Point, reach: number, visit: (cell: number) => void): void {
    const { map } = this;
    const seen = new Set<number>();
    const spreadFrom = (cell: number) => {
      seen.add(cell);
      visit(cell);
      for (const next of neighborsOf(map, cell)) {
        const gapX = Math.max(0, Math.abs(map.columnOf(next) - x) - 0.5);
        const gapY = Math.max(0, Math.abs(map.rowOf(next) - y) - 0.5);
        if (seen.has(next) || gapX * gapX + gapY * gapY > reach * reach) continue;
        seen.add(next);
        if (stopsFire(map.kinds[next])) this.isWalkable(next).whenProved(() => spreadFrom(next));
        else spreadFrom(next);
      }
    };
    spreadFrom(this.cellAt([x, y]));
  }

  private factThatChanges(tile: number, change: (cell: number) => void): Fact {
    const { kinds } = this.map;
    const fact = this.facts.create();
    fact.whenProved(() => {
      for (let cell = kinds.indexOf(tile); cell >= 0; cell = kinds.indexOf(tile, cell + 1)) change(cell);
    });
    return fact;
  }
}
