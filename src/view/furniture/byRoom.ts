// Furnishes a level that names no furniture. Each choice follows from the tiles near it and the seed, so any part of
// the map can be furnished alone, and in any order.
import { FURNITURE } from '../../content/furniture/index.ts';
import type { Piece, Room } from '../../content/furniture/piece.ts';
import { TILE } from '../../content/tiles.ts';
import type { Point, Theme } from '../../content/vocabulary.ts';
import { type Footprint, someCell } from '../../level/furniture.ts';
import type { Rect } from '../../sim/frame/frame.ts';
import { hash, pick } from '../maths.ts';
import type { Enclosure, Rooms } from '../terrain/rooms.ts';
import { type Item, sidesOf, sumOver, touches } from './items.ts';

/** A larger group of like tiles keeps the theme's look. */
const LARGEST_GROUP = 12;
/** Floors and rooftops are strewn by squares of this many tiles, with at most one piece in each. */
const PLOT = 4;
const STREWN = { indoors: 0.55, yard: 0.2, rooftop: 0.6 };
/** A corridor is at most this many tiles wide, and at least this many times as long. */
const CORRIDOR = 4;
const TRIES = 4;
/** Outdoors, this share of crates and cover keep the theme's look. */
const PLAIN = 0.4;
/** How often any piece that fits may be taken, and not only the largest. */
const SMALLER = 0.2;

type Candidate = Pick<Item, 'kind' | 'piece'>;

export class RoomFurnisher {
  private readonly candidates: Candidate[];
  private readonly uses = new Map<Enclosure, Room>();

  constructor(
    private readonly rooms: Rooms,
    private readonly theme: Theme,
    private readonly seed: number,
  ) {
    this.candidates = [...FURNITURE]
      .filter(([, { ground, themes }]) => !ground && (themes?.includes(theme) ?? true))
      .map(([kind, piece]) => ({ kind, piece }));
  }

  within(area: Rect): Item[] {
    const items: Item[] = [];
    const seen = new Set<string>();
    for (let row = Math.floor(area.top / PLOT) * PLOT; row <= area.bottom; row++) {
      for (let column = Math.floor(area.left / PLOT) * PLOT; column <= area.right; column++) {
        if (column % PLOT === 0 && row % PLOT === 0) items.push(...this.strew(column, row));
        items.push(...this.dress(this.groupAt(column, row, seen)));
      }
    }
    return items.filter((item) => touches(item, area));
  }

  /** Judges a room by what stands in it. */
  useAt(column: number, row: number): Room {
    const room = this.rooms.around(column, row);
    if (!room) return 'yard';
    const use = this.uses.get(room) ?? pick(this.likelyUses(room), hash(room.style, 1, this.seed));
    this.uses.set(room, use);
    return use;
  }

  private likelyUses({ cells }: Enclosure): Room[] {
    const having = (tile: number) => cells.filter((cell) => this.rooms.original(...cell) === tile);
    const [cover, crates] = [having(TILE.cover), having(TILE.crate)];
    const byWalls = cover.filter(([x, y]) => this.wallsBeside({ x, y, width: 1, height: 1 }).includes(1));
    const spans = [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size);
    const isCorridor = Math.max(...spans) >= Math.min(...spans) * CORRIDOR && Math.min(...spans) <= CORRIDOR;
    if (isCorridor || crates.length > cover.length + 2) return ['store'];
    if (byWalls.length * 2 >= Math.max(3, cover.length))
      return this.theme === 'lab' ? ['ward'] : ['barracks', 'barracks', 'ward'];
    if (cover.length > 3) return this.theme === 'lab' ? ['workshop', 'office'] : ['mess', 'mess', 'workshop'];
    return ['office', 'workshop', cover.length > 0 ? 'office' : 'store'];
  }

  /** For each side, the share of it that is against a wall. */
  private wallsBeside(footprint: Footprint): number[] {
    const isWall = (column: number, row: number) => this.rooms.original(column, row) === TILE.wall;
    return sidesOf(footprint).map((side) => sumOver(side, isWall) / (side.width * side.height));
  }

  /** The like solid tiles that hang together with one, in reading order. None if they are too many or already seen. */
  private groupAt(column: number, row: number, seen: Set<string>): Point[] {
    const { rooms } = this;
    const tile = rooms.original(column, row);
    if (tile !== TILE.wall && tile !== TILE.crate && tile !== TILE.cover) return [];
    const found = new Map<string, Point>([[`${column} ${row}`, [column, row]]]);
    for (const [key, [x, y]] of found) {
      const isRuledOut = seen.has(key) || found.size > LARGEST_GROUP;
      seen.add(key);
      if (isRuledOut) return [];
      for (const side of sidesOf({ x, y, width: 1, height: 1 })) {
        const beside = rooms.original(side.x, side.y);
        // A wall that holds a door or a window is part of a building.
        if (tile === TILE.wall && (beside === TILE.door || beside === TILE.glass)) return [];
        if (beside === tile) found.set(`${side.x} ${side.y}`, [side.x, side.y]);
      }
    }
    return [...found.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  }

  /** Each way to put a piece of this use with its top left cell at a place. */
  private waysAt(x: number, y: number, use: Room, on: (piece: Piece) => boolean): Item[] {
    return this.candidates
      .filter(({ piece }) => piece.rooms?.includes(use) && on(piece))
      .flatMap((candidate) =>
        [0, 1, 2, 3].map((turns) => {
          const { size } = candidate.piece;
          return { ...candidate, x, y, turns, width: size[turns % 2], height: size[1 - (turns % 2)] };
        }),
      );
  }

  /** Fills a group mostly with the largest pieces that fit, each with its back to a wall if it can. */
  private dress(group: readonly Point[]): Item[] {
    if (group.length === 0) return [];
    const tile = this.rooms.original(...group[0]);
    const use = this.useAt(...group[0]);
    if (use === 'yard' && tile !== TILE.wall && hash(...group[0], this.seed + 2) < PLAIN) return [];
    const free = new Set(group.map(([x, y]) => `${x} ${y}`));
    const items: Item[] = [];
    for (const [x, y] of group) {
      const fitting = this.waysAt(x, y, use, ({ on, mounted }) => TILE[on] === tile && !mounted).filter(
        (way) =>
          !someCell(way, (column, row) => !free.has(`${column} ${row}`)) &&
          (tile !== TILE.wall || way.width * way.height === group.length),
      );
      if (fitting.length === 0) continue;
      const chance = (salt: number) => hash(x, y, this.seed + salt);
      const largest = Math.max(...fitting.map(({ width, height }) => width * height));
      const best = chance(5) < SMALLER ? fitting : fitting.filter(({ width, height }) => width * height === largest);
      const { kind } = pick(best, chance(3));
      const backing = (way: Item) => {
        const walls = this.wallsBeside(way);
        return walls[way.turns] * 2 + walls[(way.turns + 3) % 4];
      };
      const [item] = best.filter((way) => way.kind === kind).sort((a, b) => backing(b) - backing(a));
      someCell(item, (column, row) => !free.delete(`${column} ${row}`));
      items.push({ ...item, standsFree: tile === TILE.wall });
    }
    return items;
  }

  /** Perhaps one flat thing on the floor of a plot, or one thing on top of a thick wall. */
  private strew(left: number, top: number): Item[] {
    const { rooms } = this;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const chance = (salt: number) => hash(left, top, this.seed + 10 * (attempt + 1) + salt);
      const [x, y] = [left + Math.floor(chance(0) * PLOT), top + Math.floor(chance(1) * PLOT)];
      const tile = rooms.original(x, y);
      const use = tile === TILE.wall ? 'rooftop' : this.useAt(x, y);
      if (hash(left, top, this.seed + 4) > STREWN[use === 'yard' || use === 'rooftop' ? use : 'indoors']) continue;
      const on = use === 'rooftop' ? 'wall' : 'floor';
      const ways = this.waysAt(x, y, use, (piece) => piece.on === on);
      // Rooftop things are lit from one side, so they are not turned.
      const way = pick(on === 'wall' ? ways.filter(({ turns }) => turns === 0) : ways, chance(2));
      if (!way) continue;
      const item = { ...way, x: Math.min(x, left + PLOT - way.width), y: Math.min(y, top + PLOT - way.height) };
      const margin = on === 'wall' ? 1 : 0;
      const needed = {
        x: item.x - margin,
        y: item.y - margin,
        width: item.width + margin * 2,
        height: item.height + margin * 2,
      };
      const isAmiss = (column: number, row: number) =>
        !rooms.has(column, row) || rooms.original(column, row) !== TILE[on];
      if (item.x >= left && item.y >= top && !someCell(needed, isAmiss)) return [item];
    }
    return [];
  }
}
