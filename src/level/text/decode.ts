// Browsers and Node both have it, but this layer is compiled with the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

// Windows-1252 is Latin-1 but for these 32, which some versions of Node decode wrongly.
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

export const fromCodeUnits = (units: Uint16Array): string =>
  new TextDecoder('utf-16le').decode(new Uint8Array(units.buffer));

function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let index = 0; index < units.length; index++) {
    if (units[index] >= 0x80 && units[index] < 0xa0) units[index] = WINDOWS_1252.charCodeAt(units[index] - 0x80);
  }
  return fromCodeUnits(units);
}

/** Text from bytes in UTF-8, UTF-16 (with or without a byte order mark) or Windows-1252. */
export function decode(source: Uint8Array | string): string {
  if (typeof source === 'string') return source.replace(/^\uFEFF+/, '');
  const [first, second] = source;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return decode(new TextDecoder('utf-16le').decode(source));
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return decode(new TextDecoder('utf-16be').decode(source));
  }
  try {
    return decode(new TextDecoder('utf-8', { fatal: true }).decode(source));
  } catch {
    const marked = first === 0xef && second === 0xbb && source[2] === 0xbf;
    return decodeWindows1252(marked ? source.subarray(3) : source);
  }
}

/** Bytes that this text takes in UTF-8. */
export function byteLength(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
  }
  return bytes;
}
