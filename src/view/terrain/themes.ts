import type { Theme } from '../../content/vocabulary.ts';
import { art, type Sprite } from '../paint/sprites.ts';

export interface Flooring {
  readonly color: number;
  readonly pattern: 'planks' | 'tiles' | 'slabs';
}

export interface ThemeArt {
  readonly ground: number;
  /** Broad patches on open ground. */
  readonly patches: readonly number[];
  /** How dark the seams between tiles of open ground are. */
  readonly seams: number;
  /** Each room takes one. */
  readonly floors: readonly Flooring[];
  readonly wall: {
    readonly top: number;
    readonly rim: number;
    readonly side: number;
    readonly outline: number;
    /** The inside of a thick wall, and the ground that lies on it. */
    readonly core: number;
    readonly coreGround: string;
  };
  readonly water: { readonly deep: number; readonly shore: number; readonly bank: number };
  readonly outdoorClutter: readonly Sprite[];
  readonly indoorClutter: readonly Sprite[];
  readonly wallSide: Sprite;
  readonly crate: Sprite;
  readonly door: Sprite;
  readonly cover: Sprite;
}

const clutter = (...names: string[]) => names.map((name) => art(`clutter/${name}`));
const tilesOf = (theme: Theme) => ({
  wallSide: art(`tiles/${theme}-wall`),
  crate: art(`tiles/${theme}-crate`),
  door: art(`tiles/${theme}-door`),
  cover: art(`tiles/${theme}-cover`),
});

export const THEME_ART: Readonly<Record<Theme, ThemeArt>> = {
  compound: {
    ...tilesOf('compound'),
    ground: 0x847f74,
    patches: [0x8e8570, 0x7b7872],
    seams: 0.09,
    floors: [
      { color: 0x9a8062, pattern: 'planks' },
      { color: 0x838e9a, pattern: 'tiles' },
      { color: 0x97897c, pattern: 'slabs' },
    ],
    wall: { top: 0xc6bba8, rim: 0xe4dccc, side: 0x6b5550, outline: 0x2f292b, core: 0x55535a, coreGround: 'felt-roof' },
    water: { deep: 0x456f8a, shore: 0x6f97a8, bank: 0x9b9484 },
    outdoorClutter: clutter(
      'crack',
      'crack',
      'weeds',
      'weeds',
      'weeds',
      'pebbles',
      'pebbles',
      'leaves',
      'leaves',
      'oil',
    ),
    indoorClutter: clutter('crack', 'papers', 'oil', 'papers'),
  },
  desert: {
    ...tilesOf('desert'),
    ground: 0xbd9f70,
    patches: [0xc5a97a, 0xb49566],
    seams: 0,
    floors: [
      { color: 0xa98263, pattern: 'tiles' },
      { color: 0xa8957a, pattern: 'slabs' },
    ],
    wall: { top: 0xe2c79b, rim: 0xf6e5c2, side: 0x96683f, outline: 0x4a3020, core: 0x7d5c40, coreGround: 'mesa' },
    water: { deep: 0x468a9c, shore: 0x86b8ba, bank: 0xa4865a },
    outdoorClutter: clutter(
      'dunes',
      'dunes',
      'dunes',
      'dunes',
      'sandstone',
      'sandstone',
      'scrub',
      'scrub',
      'crack',
      'bones',
    ),
    indoorClutter: clutter('crack', 'crack', 'sandstone', 'papers'),
  },
  lab: {
    ...tilesOf('lab'),
    ground: 0x6d7885,
    patches: [],
    seams: 0.16,
    floors: [
      { color: 0x94a0ab, pattern: 'tiles' },
      { color: 0x7f8c9f, pattern: 'slabs' },
      { color: 0x8e8fa3, pattern: 'tiles' },
    ],
    wall: { top: 0xcfd8e2, rim: 0xf2f6fa, side: 0x66768a, outline: 0x252d3a, core: 0x434e5f, coreGround: 'plant-deck' },
    water: { deep: 0x3d6f9c, shore: 0x74a2c2, bank: 0xa3aebb },
    outdoorClutter: clutter('cable', 'vent', 'drain', 'papers', 'oil', 'crack'),
    indoorClutter: clutter('cable', 'papers', 'drain', 'papers'),
  },
  snow: {
    ...tilesOf('snow'),
    ground: 0xbccad8,
    patches: [0xc8d4e0, 0xb1c0d1],
    seams: 0,
    floors: [
      { color: 0x8a7562, pattern: 'planks' },
      { color: 0x828b98, pattern: 'slabs' },
    ],
    wall: {
      top: 0xe9f0f7,
      rim: 0xffffff,
      side: 0x556073,
      outline: 0x2a3140,
      core: 0x66748a,
      coreGround: 'frozen-crag',
    },
    water: { deep: 0x4c7aa0, shore: 0x9cc2dc, bank: 0xe6eef6 },
    outdoorClutter: clutter('drift', 'drift', 'drift', 'tracks', 'snow-rocks', 'snow-rocks', 'twigs', 'twigs'),
    indoorClutter: clutter('crack', 'papers', 'oil'),
  },
};
