import { cosine, length, sine } from '../sim/core/math.ts';
import type { Rect } from '../sim/frame/frame.ts';

/** A place or a direction. Every view in a Frame is one. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** No direction. It is told from other directions by identity. */
export const STILL: Spot = { x: 0, y: 0 };
/** Here, and the four sides. */
export const CROSS: readonly Spot[] = [STILL, { x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }];
export const COMPASS: readonly Spot[] = Array.from({ length: 16 }, (_, point) => ({
  x: cosine(point * 22.5),
  y: sine(point * 22.5),
}));

/** The eight ways that a keyboard can walk. */
export const KEYS = COMPASS.filter((_, point) => point % 2 === 0);

export const apart = (a: Spot, b: Spot): number => length(a.x - b.x, a.y - b.y);
export const dot = (a: Spot, b: Spot): number => a.x * b.x + a.y * b.y;

export function toward(from: Spot, to: Spot): Spot {
  const distance = apart(from, to);
  return distance === 0 ? STILL : { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export const ahead = (from: Spot, direction: Spot, distance: number): Spot => ({
  x: from.x + direction.x * distance,
  y: from.y + direction.y * distance,
});

/** How near the line from one place to another comes to a third. */
export function missBy(from: Spot, to: Spot, place: Spot): number {
  const direction = toward(from, to);
  const along = dot(direction, { x: place.x - from.x, y: place.y - from.y });
  return apart(place, ahead(from, direction, Math.max(0, Math.min(along, apart(from, to)))));
}

export const around = ({ x, y }: Spot, range: number): Rect => ({
  left: x - range,
  top: y - range,
  right: x + range,
  bottom: y + range,
});

/** The first item with the highest score, of those above minus infinity. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}
