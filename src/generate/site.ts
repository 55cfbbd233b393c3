import { TILE, TILE_OF_SYMBOL } from '../content/tiles.ts';
import type { EntityData, Level } from '../level/schema.ts';
import { isStandable, TileGrid } from '../level/tileGrid.ts';
import type { Dice } from '../sim/core/dice.ts';
import { type Box, centerOf, contains, stepsApart, type Tile, tilesOf } from './boxes.ts';

/** A level being built. Nothing put down through it can cut one part of a space off from another. */
export class Site {
  readonly map: TileGrid;
  readonly entities: Level['entities'] = [];
  /** Cells that stay as they are: the ground before a door, and whatever holds an entity. */
  private readonly reserved = new Set<number>();
  /** Cells that hold a prop. */
  private readonly blocked = new Set<number>();
  private readonly counts = new Map<string, number>();

  constructor(
    width: number,
    height: number,
    readonly dice: Dice,
  ) {
    this.map = new TileGrid(width, height, TILE.wall);
  }

  private cellOf([x, y]: Tile): number {
    return this.map.indexOf(x, y);
  }

  paint(tiles: readonly Tile[], kind: number): void {
    for (const at of tiles) this.map.kinds[this.cellOf(at)] = kind;
  }

  reserve(box: Box): void {
    for (const at of tilesOf(box)) this.reserved.add(this.cellOf(at));
  }

  isFree(at: Tile): boolean {
    return this.map.tileAt(at) === TILE.floor && !this.reserved.has(this.cellOf(at));
  }

  freeIn(box: Box): Tile[] {
    return tilesOf(box).filter((at) => this.isFree(at));
  }

  private isInOnePiece(space: Box): boolean {
    const open = tilesOf(space).map((at) => this.cellOf(at));
    const unreached = new Set(open.filter((cell) => isStandable(this.map.kinds[cell]) && !this.blocked.has(cell)));
    const [first] = unreached;
    this.map.spread([first], (cell) => unreached.delete(cell));
    return unreached.size === 0;
  }

  /** Draws rows of tile symbols, in which a space leaves the ground alone, if all of it fits. */
  stamp(space: Box, [left, top]: Tile, rows: readonly string[]): boolean {
    const marks = rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => (symbol === ' ' ? [] : { at: [left + x, top + y] as Tile, symbol })),
    );
    if (!marks.every(({ at }) => contains(space, at) && this.isFree(at))) return false;
    for (const { at, symbol } of marks) this.paint([at], TILE_OF_SYMBOL.get(symbol) ?? TILE.floor);
    if (this.isInOnePiece(space)) return true;
    for (const { at } of marks) this.paint([at], TILE.floor);
    return false;
  }

  /** Gives an entity the next id of its kind, unless it has one. */
  named({ kind, id, ...rest }: EntityData): Level['entities'][number] {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    return { kind, id: id ?? `${kind}-${count}`, ...rest };
  }

  add(entity: EntityData): string {
    const named = this.named(entity);
    this.reserved.add(this.cellOf(entity.at));
    this.entities.push(named);
    return named.id;
  }

  /** Leaves it out if the place is taken, or if it would cut the space in two. */
  addProp(space: Box, kind: string, at: Tile): void {
    if (!this.isFree(at)) return;
    this.blocked.add(this.cellOf(at));
    if (this.isInOnePiece(space)) this.add({ kind, at });
    else this.blocked.delete(this.cellOf(at));
  }

  /** The free tile of a space that is nearest to a place, or failing that any that can be stood on. */
  nearest(space: Box, to = centerOf(space)): Tile {
    const free = this.freeIn(space);
    const tiles = free.length > 0 ? free : tilesOf(space).filter((at) => isStandable(this.map.tileAt(at)));
    return tiles.reduce((found, at) => (stepsApart(at, to) < stepsApart(found, to) ? at : found));
  }

  anywhere(space: Box): Tile {
    return this.nearest(space, this.dice.pick(tilesOf(space)));
  }
}
