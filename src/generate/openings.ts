// Doors, gateways and windows.
import { TILE } from '../content/tiles.ts';
import { boxAround, type Tile } from './boxes.ts';
import { whole } from './chance.ts';
import type { FloorPlan, Link, Space } from './floorPlan.ts';
import type { Site } from './site.ts';

/** Widths, in tiles. */
const GATEWAY = 3;
const ARCH = 2;
const WINDOW = 3;
const WINDOW_CHANCE = 0.35;
const ARCH_CHANCE = 0.2;
const BARRICADE_CHANCE = 0.15;

function cut(site: Site, tiles: readonly Tile[], kind: number): void {
  site.paint(tiles, kind);
  for (const at of tiles) site.reserve(boxAround(at, 1));
}

/** Glazes the middle of a stretch of wall, if it is long enough to leave a post at each end. */
function addWindow(site: Site, wall: readonly Tile[]): void {
  const length = Math.min(WINDOW, wall.length - 2);
  const start = (wall.length - length) >> 1;
  if (length >= 2) cut(site, wall.slice(start, start + length), TILE.glass);
}

interface Way {
  /** Never an open arch. */
  readonly shut: boolean;
  /** With a window beside it. */
  readonly glazed?: boolean;
  /** Filled with crates. */
  readonly barricaded?: boolean;
}

/** Opens a way through a link, and returns its middle tile. */
function addWay(site: Site, { from, to, wall }: Link, { shut, glazed, barricaded }: Way): Tile {
  const { dice } = site;
  const outdoors = from.shape !== 'room' && to.shape !== 'room';
  const indoors = from.shape === 'room' && to.shape === 'room';
  const isOpen = !shut && (outdoors || (indoors && dice.chance(ARCH_CHANCE)));
  const width = isOpen || barricaded ? Math.min(outdoors ? GATEWAY : ARCH, wall.length) : 1;
  const margin = Math.min(1, (wall.length - width) >> 1);
  const last = wall.length - width - margin;
  const start = glazed ? dice.pick([margin, last]) : whole(dice, margin, last);
  cut(site, wall.slice(start, start + width), barricaded ? TILE.crate : isOpen ? TILE.floor : TILE.door);
  if (glazed) addWindow(site, start === margin ? wall.slice(start + width) : wall.slice(0, start));
  return wall[start + (width >> 1)];
}

/** The start is shut in, and a guard room has a window to throw gas through. Returns the way into each space. */
export function addOpenings(site: Site, plan: FloorPlan, guardRooms: ReadonlySet<Space>): Map<Space, Tile> {
  const { dice } = site;
  const [start] = plan.spaces;
  const touchesStart = ({ from, to }: Link) => from === start || to === start;
  const isShut = (link: Link) => touchesStart(link) || guardRooms.has(link.from) || guardRooms.has(link.to);
  const mayGlaze = (link: Link) => !isShut(link) && link.from.shape !== link.to.shape && dice.chance(WINDOW_CHANCE);
  const waysIn = new Map<Space, Tile>();
  for (const link of plan.entrances) {
    const glazed = !touchesStart(link) && (guardRooms.has(link.to) || mayGlaze(link));
    waysIn.set(link.to, addWay(site, link, { shut: isShut(link), glazed }));
  }
  for (const link of plan.shortcuts)
    addWay(site, link, { shut: isShut(link), barricaded: !touchesStart(link) && dice.chance(BARRICADE_CHANCE) });
  for (const link of plan.partitions) if (mayGlaze(link)) addWindow(site, link.wall);
  return waysIn;
}
