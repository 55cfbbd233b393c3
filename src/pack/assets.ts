// Turns a pack's pictures and sounds into the "data:" URLs that a level holds.
import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, strToU8 } from 'fflate';
import { isEmbeddedImage, isEmbeddedSound } from '../content/looks.ts';
import { decode } from '../level/text/decode.ts';
import type { PackReader } from './files.ts';
import { megabytes, PACK_LIMITS } from './limits.ts';

declare function btoa(binary: string): string;

export type AssetType = 'picture' | 'sound';

export interface Asset {
  /** Empty if it cannot be used, and then one of the game's own stands in. */
  url(): string;
  readonly bytes: number;
  readonly pixels: number;
  /** What is wrong with it, as the end of a sentence about its file. */
  readonly fault?: { readonly severity: 'error' | 'warning'; why(): string };
}

const PNG = { signature: '\x89PNG\r\n\x1a\n', width: 16, height: 20, shortest: 57, lastChunk: 'IEND' };
const XML_DECLARATION = /^\s*<\?xml\s[^>]*>/;
const SOUND_TYPES = [
  ['wav', /^RIFF.{4}WAVE/s],
  ['ogg', /^OggS/],
  ['mpeg', /^(ID3|\xff[\xe0-\xff])/],
] as const;

const unusable = (severity: 'error' | 'warning', why: () => string): Asset => ({
  url: () => '',
  bytes: 0,
  pixels: 0,
  fault: { severity, why },
});
const broken = (why: string) => unusable('warning', () => why);

/** Encoding is slow, so it waits until a mission holds the asset. */
function embedded(type: string, bytes: Uint8Array, pixels = 0): Asset {
  let url: string | undefined;
  return { url: () => (url ??= `data:${type};base64,${btoa(strFromU8(bytes, true))}`), bytes: bytes.length, pixels };
}

const hasLastChunk = (bytes: Uint8Array) =>
  bytes.findLastIndex(
    (byte, at) => byte === PNG.lastChunk.charCodeAt(0) && strFromU8(bytes.subarray(at, at + 4), true) === PNG.lastChunk,
  ) >= 0;

function png(bytes: Uint8Array): Asset {
  if (bytes.length < PNG.shortest || !hasLastChunk(bytes)) return broken('is cut short; save it again');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [view.getUint32(PNG.width), view.getUint32(PNG.height)];
  const most = PACK_LIMITS.pictureSide;
  if (Math.max(width, height) <= most) return embedded('image/png', bytes, width * height);
  return unusable('error', () => `is ${width} × ${height} pixels, past the limit of ${most} × ${most}; scale it down`);
}

function svg(text: string): Asset {
  const start = text.search(/<svg[\s>]/);
  if (start < 0) return broken('is neither a PNG nor an SVG; save it as one of those');
  const tag = text.slice(start, text.indexOf('>', start) + 1);
  try {
    // Drawing programs declare entities of their own, which the parser does not expand.
    parseXml(
      text.replace(XML_DECLARATION, (declaration) => declaration.replace(/\S/g, ' ')),
      { ignoreUndefinedEntities: true },
    );
  } catch (error) {
    return broken(`is not a valid SVG: ${(error as Error).message.split('\n')[0]}`);
  }
  // As an image it needs its namespace, which a web page lets it leave out. Its declaration may name another encoding.
  const named = /\sxmlns\s*=/.test(tag)
    ? text
    : text.replace(/<svg(?=[\s>])/, '<svg xmlns="http://www.w3.org/2000/svg"');
  return embedded('image/svg+xml', strToU8(named.replace(XML_DECLARATION, '').trimStart()));
}

function assetIn(bytes: Uint8Array, type: AssetType): Asset {
  const { assetBytes } = PACK_LIMITS;
  if (bytes.length > assetBytes)
    return unusable(
      'error',
      () => `is ${megabytes(bytes.length)}, past the limit of ${megabytes(assetBytes)}; make it smaller`,
    );
  const start = strFromU8(bytes.subarray(0, 12), true);
  if (type === 'picture') return start.startsWith(PNG.signature) ? png(bytes) : svg(decode(bytes));
  const [format] = SOUND_TYPES.find(([, signature]) => signature.test(start)) ?? [];
  return format ? embedded(`audio/${format}`, bytes) : broken('is not a WAV, MP3 or Ogg file; save it as one of those');
}

/** Makes the function that gives the asset for what an author typed: a path, a "data:" URL, or nothing. */
export function assetLoader(reader: PackReader) {
  const known = { picture: new Map<Uint8Array, Asset>(), sound: new Map<Uint8Array, Asset>() };
  return (typed: string, type: AssetType): Asset => {
    if (typed === '' || (type === 'picture' ? isEmbeddedImage : isEmbeddedSound)(typed))
      return { url: () => typed, bytes: (typed.length * 3) / 4, pixels: 0 };
    const bytes = reader.open(typed);
    if (!(bytes instanceof Uint8Array)) return unusable(bytes.isForbidden ? 'error' : 'warning', bytes.why);
    const asset = known[type].get(bytes) ?? assetIn(bytes, type);
    known[type].set(bytes, asset);
    return asset;
  };
}

export type LoadAsset = ReturnType<typeof assetLoader>;
