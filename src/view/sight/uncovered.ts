import type { Rect } from '../../sim/frame/frame.ts';
import { clamp } from '../maths.ts';
import type { Points } from '../paint/pen.ts';

interface Edge {
  readonly top: number;
  readonly bottom: number;
  /** Its x at `top`. */
  readonly x: number;
  readonly slope: number;
  /** 1 where a shape begins, going east, and -1 where it ends. */
  readonly winding: number;
}

/** Edges that cross within one band are taken to cross at its border, so bands stay thin. */
const MAX_BAND = 0.2;

const xAt = (edge: Edge, y: number) => edge.x + (y - edge.top) * edge.slope;

function edgesOf(shape: Points, box: Rect): Edge[] {
  const edges: Edge[] = [];
  for (let at = 0; at < shape.length; at += 2) {
    const next = (at + 2) % shape.length;
    const [upper, lower] = shape[at + 1] < shape[next + 1] ? [at, next] : [next, at];
    const top = shape[upper + 1];
    const bottom = shape[lower + 1];
    if (bottom - top < 1e-9 || bottom <= box.top || top >= box.bottom) continue;
    const slope = (shape[lower] - shape[upper]) / (bottom - top);
    edges.push({ top, bottom, x: shape[upper], slope, winding: upper === at ? -1 : 1 });
  }
  return edges;
}

/** The part of `box` outside all of some clockwise shapes, as trapezoids that do not overlap. */
export function uncovered(box: Rect, shapes: readonly Points[]): number[] {
  const waiting = shapes.flatMap((shape) => edgesOf(shape, box)).sort((a, b) => b.top - a.top);
  const side = (x: number): Edge => ({ top: box.top, bottom: box.bottom, x, slope: 0, winding: 0 });
  const [west, east] = [side(box.left), side(box.right)];
  const quads: number[] = [];
  /** The last trapezoid that began at each edge, which grows while it keeps the same two sides. */
  const open = new Map<Edge, { right: Edge; at: number }>();

  function fill(left: Edge, right: Edge, top: number, bottom: number): void {
    const last = open.get(left);
    const grows = last?.right === right && quads[last.at + 5] === top;
    const at = grows ? last.at : quads.length;
    if (!grows) {
      open.set(left, { right, at });
      quads.push(xAt(left, top), top, xAt(right, top), top, 0, 0, 0, 0);
    }
    quads[at + 4] = xAt(right, bottom);
    quads[at + 6] = xAt(left, bottom);
    quads[at + 5] = quads[at + 7] = bottom;
  }

  let active: Edge[] = [];
  for (let top = box.top; top < box.bottom; ) {
    for (let edge = waiting.at(-1); edge && edge.top <= top; edge = waiting.at(-1)) {
      active.push(edge);
      waiting.pop();
    }
    active = active.filter((edge) => edge.bottom > top);
    let bottom = clamp(waiting.at(-1)?.top ?? box.bottom, top, Math.min(box.bottom, top + MAX_BAND));
    for (const edge of active) bottom = Math.min(bottom, edge.bottom);
    const middle = (top + bottom) / 2;
    active.sort((a, b) => xAt(a, middle) - xAt(b, middle));
    let depth = 0;
    let left = west;
    for (const edge of active) {
      if (depth === 0 && xAt(edge, middle) > xAt(left, middle)) fill(left, edge, top, bottom);
      depth += edge.winding;
      left = edge;
    }
    if (xAt(left, middle) < box.right) fill(left, east, top, bottom);
    top = bottom;
  }
  return quads;
}
