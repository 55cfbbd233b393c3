// A figure takes a color in two steps: its art is bleached to grays, and then tinted.
// Unlike a tint alone, this turns a red uniform green and keeps its outlines dark.
import { clamp } from '../maths.ts';
import { COLORS, cssColor, mix, multiply } from '../palette.ts';

/** The brightness of an outline and of a uniform, and the gray that each becomes. */
const SHADOW = { brightness: 0.17, gray: 0x161616 };
const MIDDLE = { brightness: 0.42, gray: 0xe6e6e6 };

function bleach(color: number): number {
  const brightness = ((color >> 16) * 0.4 + ((color >> 8) & 255) * 0.45 + (color & 255) * 0.15) / 255;
  return brightness < MIDDLE.brightness
    ? mix(SHADOW.gray, MIDDLE.gray, clamp((brightness - SHADOW.brightness) / (MIDDLE.brightness - SHADOW.brightness)))
    : mix(MIDDLE.gray, COLORS.white, (brightness - MIDDLE.brightness) / (1 - MIDDLE.brightness));
}

const recolor = (svg: string, change: (color: number) => number) =>
  svg.replace(/#([0-9a-f]{6})\b/gi, (_, hex: string) => cssColor(change(Number.parseInt(hex, 16))));

export const bleachSvg = (svg: string) => recolor(svg, bleach);
export const tintSvg = (svg: string, tint: number) => recolor(svg, (color) => multiply(color, tint));

/** A status's color at its brightest, so that a whole figure in it stands out from a cloud of the same. */
export function dyeOf(color: number): number {
  const scale = 255 / Math.max(color >> 16, (color >> 8) & 255, color & 255);
  const channel = (shift: number) => Math.round(((color >> shift) & 255) * scale) << shift;
  return mix(channel(16) | channel(8) | channel(0), COLORS.white, 0.2);
}
