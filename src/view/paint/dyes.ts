import { clamp, lerp } from '../maths.ts';
import { cssColor } from '../palette.ts';

/** What a status turns a figure's shadows, middle tones and highlights into. */
export const DYES = {
  aggressive: [0x04180a, 0x80ff80, 0xf0ffe6],
  stunned: [0x0a1040, 0x8ca4ff, 0xeef2ff],
  blind: [0x2e2000, 0xffdc3c, 0xfffbe0],
} as const;
export type Dye = keyof typeof DYES;

/** The brightness of an outline, and of a uniform. */
const SHADOW = 0.17;
const MIDDLE = 0.42;

function dyeColor(color: number, [shadow, middle, highlight]: (typeof DYES)[Dye]): number {
  const brightness = ((color >> 16) * 0.4 + ((color >> 8) & 255) * 0.45 + (color & 255) * 0.15) / 255;
  const [from, to, share] =
    brightness < MIDDLE
      ? [shadow, middle, clamp((brightness - SHADOW) / (MIDDLE - SHADOW))]
      : [middle, highlight, (brightness - MIDDLE) / (1 - MIDDLE)];
  const channel = (shift: number) => Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Recolors a picture by brightness. Unlike a tint, this turns a red uniform green and keeps its outlines dark. */
export const dyeSvg = (svg: string, dye: Dye) =>
  svg.replace(/#([0-9a-f]{6})\b/gi, (_, hex: string) => cssColor(dyeColor(Number.parseInt(hex, 16), DYES[dye])));
