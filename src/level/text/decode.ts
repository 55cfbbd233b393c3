// Browsers and Node both have it, but this layer is compiled with the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Text from bytes in UTF-8, UTF-16 (with or without a byte order mark) or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff ? second === 0xfe : first > 0 && second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe ? second === 0xff : first === 0 && second > 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1, which has no € or curly quotes. ï»¿ is UTF-8's mark.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
}
