import { LIMITS, TOO_LARGE } from '../../level/limits.ts';

/** Fetches a file, or throws an error that a player can act on. */
export async function download(url: URL, options: RequestInit = {}): Promise<Uint8Array> {
  const response = await fetch(url, { cache: 'no-cache', ...options }).catch(() => {
    throw new Error('could not be fetched. Check the address, and that its server lets other sites read it (CORS)');
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());

  // Counted as it comes, since an address can stream without end.
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > LIMITS.bytes) {
      await reader?.cancel();
      throw new Error(TOO_LARGE);
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** An address as typed, which may be relative to the page. */
export function toUrl(address: string): URL {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : null;
  if (!url || !['http:', 'https:', 'data:', 'blob:'].includes(url.protocol))
    throw new Error('this is not a web address. To play a file on this computer, use "Load level"');
  return url;
}

/** The last part of an address, to name the file in its problems. */
export function fileNameOf(address: string): string {
  if (address.startsWith('data:')) return 'level';
  const name = address.split(/[?#]/)[0].split('/').findLast(Boolean) ?? address;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
