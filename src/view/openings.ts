// The angles around a body that are open or plated, in radians from the way that it faces.
import { ASPECT } from '../content/rules.ts';
import type { Aspect } from '../content/vocabulary.ts';
import { isFromAspect, type UnitView } from '../sim/frame/frame.ts';
import { SIDES, TAU } from './maths.ts';

export interface Sector {
  readonly middle: number;
  readonly width: number;
}

export const SECTORS: Readonly<Record<Aspect, readonly Sector[]>> = {
  front: [{ middle: 0, width: 2 * Math.acos(ASPECT.frontFrom) }],
  flank: SIDES.map((side) => ({ middle: (side * TAU) / 4, width: 2 * Math.asin(ASPECT.flankWithin) })),
  rear: [{ middle: TAU / 2, width: 2 * Math.acos(-ASPECT.rearFrom) }],
  all: [{ middle: TAU / 2, width: TAU }],
};

/** The middles of equal parts of a sector, each about `step` wide. */
export function spreadOver({ middle, width }: Sector, step: number): number[] {
  const count = Math.max(1, Math.round(width / step));
  return Array.from({ length: count }, (_, index) => middle + width * ((index + 0.5) / count - 0.5));
}

export const PLATE_WIDTH = 0.27;

/** Where a front has plates. An opening takes away those that it overlaps, as it does their armor. */
export const platesOf = ({ guardArc, opening }: Pick<UnitView, 'guardArc' | 'opening'>): number[] =>
  guardArc === 0
    ? []
    : spreadOver({ middle: 0, width: (guardArc / 360) * TAU }, PLATE_WIDTH).filter(
        (turn) => !opening || !isFromAspect(opening.from, Math.cos(turn)),
      );
