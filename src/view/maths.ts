import type { Placed, Rect } from '../sim/frame/frame.ts';

export const TAU = Math.PI * 2;
export const SIDES = [-1, 1] as const;

export const clamp = (value: number, min = 0, max = 1) => Math.min(max, Math.max(min, value));
export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;
export const easeOut = (share: number) => 1 - (1 - clamp(share)) ** 2;
/** How much of a gap to close in `elapsed` ms, so that easing is the same at any frame rate. */
export const easing = (elapsed: number, timeConstant: number) => 1 - Math.exp(-elapsed / timeConstant);
/** 1 at the start of `duration`, falling to 0 at its end. 0 outside it. */
export const fading = (age: number, duration: number) => (age < 0 ? 0 : Math.max(0, 1 - age / duration));
export const shortestTurn = (from: number, to: number) => to - from - TAU * Math.round((to - from) / TAU);

export const xOf = (thing: Placed, blend: number) => lerp(thing.previousX, thing.x, blend);
export const yOf = (thing: Placed, blend: number) => lerp(thing.previousY, thing.y, blend);

export const grown = (area: Rect, by: number): Rect => ({
  left: area.left - by,
  top: area.top - by,
  right: area.right + by,
  bottom: area.bottom + by,
});
export const isNear = (area: Rect, x: number, y: number, margin = 0) =>
  x >= area.left - margin && x <= area.right + margin && y >= area.top - margin && y <= area.bottom + margin;
export const covers = (outer: Rect, inner: Rect) =>
  isNear(outer, inner.left, inner.top) && isNear(outer, inner.right, inner.bottom);

/** All of them, in their order, or of more than `count` those nearest the middle of an area. */
export function mostCentral<Place extends { x: number; y: number }>(
  places: Place[],
  area: Rect,
  count: number,
): Place[] {
  if (places.length <= count) return places;
  const [x, y] = [(area.left + area.right) / 2, (area.top + area.bottom) / 2];
  const offCenter = (place: Place) => (place.x - x) ** 2 + (place.y - y) ** 2;
  return places.toSorted((a, b) => offCenter(a) - offCenter(b)).slice(0, count);
}

/** A steady value from 0 to 1 for each triple of whole numbers. */
export function hash(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Effects never draw from the simulation's dice. */
export const between = (min: number, max: number) => lerp(min, max, Math.random());
export const pick = <Item>(items: readonly Item[], share = Math.random()) => items[Math.floor(share * items.length)];

/** Points along an arc, as `x, y, x, y…`. */
export function arcPoints(x: number, y: number, radius: number, from: number, sweep: number): number[] {
  const steps = Math.max(2, Math.ceil(Math.abs(sweep) * 5));
  const points: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = from + (sweep * step) / steps;
    points.push(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
  }
  return points;
}

/** A steady whole number for each text. */
export const seedOf = (text: string) => [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

/** From 0 to 1 for each unit's id. It picks a civilian's clothes and voice. */
export const varietyOf = (id: string) => hash(seedOf(id), 0, 0);
