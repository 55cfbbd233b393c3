import type { Catalog, FactionSpec } from '../../content/catalog.ts';
import { TILE } from '../../content/tiles.ts';
import type { TileGrid } from '../tileGrid.ts';
import { type Fact, type Facts, onDemand } from './facts.ts';
import { neighborsOf } from './flood.ts';

interface Room {
  /** Anyone in it can be hurt. */
  readonly isUnderFire: Fact;
  /** A bit for each faction that is in it, and for each that those would fight. */
  factions: bigint;
  foes: bigint;
}

export const stopsFire = (tile: number): boolean => tile === TILE.wall || tile === TILE.lockedDoor;

/**
 * The rooms that walls and locked doors make, as a union-find of cells. Bullets glance, grenades bounce and units walk
 * about, so a fight anywhere in a room counts for all of it.
 */
export class Airspace {
  /** 0 for a cell that stops fire. */
  private readonly parents: Int32Array;
  private readonly roomOf = onDemand(
    (_root: number): Room => ({ isUnderFire: this.facts.create(), factions: 0n, foes: 0n }),
  );
  private readonly foesOf = onDemand(({ hostile }: FactionSpec) =>
    hostile.reduce((bits, name) => bits | (1n << BigInt(this.factions.byKind.get(name)?.index ?? 0)), 0n),
  );

  constructor(
    private readonly map: TileGrid,
    private readonly factions: Catalog['factions'],
    private readonly facts: Facts,
  ) {
    const { kinds, stride } = map;
    const parents = new Int32Array(kinds.length);
    this.parents = parents;
    for (let cell = 0; cell < kinds.length; cell++) {
      if (stopsFire(kinds[cell])) continue;
      parents[cell] = parents[cell - 1] || cell;
      if (parents[cell - stride]) parents[this.rootOf(cell)] = this.rootOf(cell - stride);
    }
  }

  isOpen(cell: number): boolean {
    return this.parents[cell] !== 0;
  }

  isUnderFire(cell: number): Fact {
    return this.roomOf(this.rootOf(cell)).isUnderFire;
  }

  /** Something goes off at a cell. In a wall, it reaches all sides. */
  strike(cell: number): void {
    for (const struck of this.isOpen(cell) ? [cell] : neighborsOf(this.map, cell)) this.isUnderFire(struck).prove();
  }

  admit(cell: number, faction: FactionSpec): void {
    this.mix(this.roomOf(this.rootOf(cell)), 1n << BigInt(faction.index), this.foesOf(faction));
  }

  open(cell: number): void {
    if (this.isOpen(cell)) return;
    this.parents[cell] = cell;
    for (const next of neighborsOf(this.map, cell)) {
      const [own, other] = [this.rootOf(cell), this.rootOf(next)];
      if (!this.isOpen(next) || own === other) continue;
      const [lost, kept] = [this.roomOf(own), this.roomOf(other)];
      this.parents[own] = other;
      lost.isUnderFire.implies(kept.isUnderFire);
      kept.isUnderFire.implies(lost.isUnderFire);
      this.mix(kept, lost.factions, lost.foes);
    }
  }

  private mix(room: Room, factions: bigint, foes: bigint): void {
    room.factions |= factions;
    room.foes |= foes;
    if (room.factions & room.foes) room.isUnderFire.prove();
  }

  private rootOf(start: number): number {
    const { parents } = this;
    let cell = start;
    for (; parents[cell] && parents[cell] !== cell; cell = parents[cell]) parents[cell] = parents[parents[cell]];
    return cell;
  }
}
