import { strFromU8 } from 'fflate';

const SIGNATURES = [
  ['png', /^\x89PNG/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['bmp', /^BM.{4}\0{4}/s],
] as const;

export const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp)$/i;

/** Undefined if the bytes are none of the images that a map can use. */
export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 12), true);
  const [format] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  return format && `image/${format}`;
}

/** Nothing else is ever drawn, so that no level can make the page fetch anything. */
export const isSceneryImage = (url: string): boolean => /^data:image\/(png|jpeg|gif|webp|bmp);base64,/.test(url);
