/** Red, green, blue and opacity, each from 0 to 1. */
export type Color = readonly [number, number, number, number];

export const WHITE: Color = [1, 1, 1, 1];

/** Map editors write "#rrggbb" or "#aarrggbb", and Tiled at times leaves out the "#". */
export function colorIn(text: string): Color | undefined {
  const [, alpha = 'ff', ...parts] = /^#?(\w\w)?(\w\w)(\w\w)(\w\w)$/.exec(text) ?? [];
  const [red, green, blue, opacity] = [...parts, alpha].map((part) => Number(`0x${part}`) / 255);
  return Number.isFinite(red + green + blue + opacity) ? [red, green, blue, opacity] : undefined;
}

export const multiplied = (a: Color, b: Color): Color => [a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]];

export const hexOf = (color: Color): string =>
  `#${color
    .slice(0, 3)
    .map((part) =>
      Math.round(part * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

export function opaqueHexIn(text: string): string | undefined {
  const color = colorIn(text);
  return color && color[3] > 0 ? hexOf(color) : undefined;
}
