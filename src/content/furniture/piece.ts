import type { Theme } from '../vocabulary.ts';

/** What a level that names no furniture takes its rooms for. Open ground is a `yard`, and the inside of a thick wall a `rooftop`. */
export const ROOMS = ['barracks', 'store', 'ward', 'mess', 'office', 'workshop', 'yard', 'rooftop'] as const;
export type Room = (typeof ROOMS)[number];

/** A look over tiles that exist. Its picture is `assets/furniture/NAME.svg`, with its back at the top. */
export interface Piece {
  /** Columns and rows before it is turned. For ground, those of one repeat of its picture. */
  readonly size: readonly [width: number, height: number];
  /** The tile that all its cells must be. */
  readonly on: 'floor' | 'cover' | 'crate' | 'wall' | 'water';
  /** A surface that repeats over an area, and passes over the tiles there that it does not suit. */
  readonly ground?: true;
  /** A ground on floor whose edge is uneven, as that of dirt or grass. */
  readonly ragged?: true;
  /** It keeps the wall under it. Any other piece with more open ground than wall around it is drawn on the floor. */
  readonly mounted?: true;
  /** Where it goes in a level that names no furniture. Without any, it is only ever placed by hand. */
  readonly rooms?: readonly Room[];
  /** The themes in which it goes there; all if left out. */
  readonly themes?: readonly Theme[];
  /** Makes it a lamp, which shines from its middle. */
  readonly light?: { readonly color: `#${string}`; readonly radius: number };
}

export type Pieces = Readonly<Record<string, Piece>>;
