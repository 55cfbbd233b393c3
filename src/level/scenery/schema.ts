// A map's own art, as a level holds it. It is only a look: the simulation never reads it.
import * as z from 'zod';
import { amount, count, point } from '../../content/fields.ts';
import { LIMITS } from '../limits.ts';

export const SCENERY_LIMITS = {
  /** Of all its images' files together. */
  imageBytes: 8 * 1024 * 1024,
  imageSide: 8192,
  /** Of all its images together. */
  imagePixels: 64 * 1024 * 1024,
  sheets: 5000,
  layers: 200,
  /** In all its layers of cells. */
  cells: 8 * 1024 * 1024,
  /** In all its layers of placed tiles. */
  placed: 500_000,
  /** Of all its layers, as an import packs them. With the images, that leaves room in a level's file. */
  packedBytes: 3 * 1024 * 1024,
} as const;

/** Which way a tile is mirrored: the highest bits of its number, as in Tiled. `diagonal` is applied first. */
export const FLIP = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 } as const;

export const withoutFlips = (tile: number): number => tile & 0x0fffffff;

/** The tiles that a layer can stand for. */
export const DEPICTED = ['wall', 'door', 'crate', 'glass'] as const;

const tileNumber = (description: string) => count(1, 0x0fffffff, description);
const pixels = (description: string) => amount(0, 100_000, description);
const color = (description: string) => z.string().max(7).describe(`${description} Like "#80ff00".`);

export const sheetSchema = z.object({
  first: tileNumber("The number of its first tile. The others follow, row by row, up to the next sheet's first."),
  image: count(0, SCENERY_LIMITS.sheets, 'Which of "images" it is cut from, counted from 0.'),
  tileSize: point('Width and height of a tile. Left out, the whole image is one tile.').optional(),
  start: point('Where in the image its first tile is.').optional(),
  spacing: pixels('Between its tiles.').optional(),
  columns: count(1, 100_000, 'Tiles in a row. Left out, as many as fit.').optional(),
  offset: point('Moves its tiles in a layer of cells.').optional(),
  fit: z.enum(['stretch', 'contain']).describe('Scales its tiles to the cell, in a layer of cells.').optional(),
  transparent: color('A color of the image that is not drawn.').optional(),
});

export const animationSchema = z.object({
  tile: tileNumber('The tile that changes.'),
  frames: z
    .array(z.tuple([tileNumber('A tile.'), amount(0, 3_600_000, 'Milliseconds.')]))
    .min(1)
    .max(1000)
    .describe('Each tile that it shows, and for how many milliseconds.'),
});

export const sceneryLayerSchema = z.object({
  data: z.string().describe('Its tiles, packed with zlib, in base64.'),
  size: z
    .tuple([count(1, LIMITS.side, 'Columns.'), count(1, LIMITS.side, 'Rows.')])
    .describe('Columns and rows of a layer of cells. Left out, its tiles are placed freely.')
    .optional(),
  offset: point('Moves the layer.').optional(),
  opacity: amount(0, 1, 'Left out, it is 1.').optional(),
  tint: color('Multiplies its colors.').optional(),
  order: z
    .enum(['right-up', 'left-down', 'left-up'])
    .describe('The order in which cells are drawn, if not to the right and down.')
    .optional(),
  depicts: z
    .enum(DEPICTED)
    .describe('Its pictures stand for this tile, and go when that is opened or broken.')
    .optional(),
});

export const scenerySchema = z.object({
  tileSize: point('Pixels across and down one tile of the level. All else here is in these pixels.'),
  origin: point('The tile of the level at whose top left corner it starts. Left out, [0, 0].').optional(),
  background: color('Drawn under the layers.').optional(),
  grid: z
    .string()
    .describe('The rows of tiles that it shows, packed. A tile that has become another is drawn in the theme.'),
  images: z.array(z.string()).max(SCENERY_LIMITS.sheets).describe('"data:" URLs.'),
  sheets: z.array(sheetSchema).max(SCENERY_LIMITS.sheets).describe('How the images are cut into numbered tiles.'),
  animations: z.array(animationSchema).max(SCENERY_LIMITS.sheets).describe('Tiles that change.').optional(),
  layers: z.array(sceneryLayerSchema).max(SCENERY_LIMITS.layers).describe('From the bottom one up.'),
});

export type Scenery = z.infer<typeof scenerySchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type SceneryLayer = z.infer<typeof sceneryLayerSchema>;
