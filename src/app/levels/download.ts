import { LIMITS, TOO_LARGE } from '../../level/limits.ts';
import { Forbidden } from '../../pack/files.ts';
import { PACK_LIMITS, ZIP_TOO_LARGE } from '../../pack/limits.ts';
import { isZip } from '../../pack/zip.ts';

/** A host that sends nothing for this long is given up on. */
const SILENCE_SECONDS = 15;
const UNREACHABLE = 'could not be fetched. Check the address, and that its server lets other sites read it (CORS)';

export class NotFound extends Error {}

/** Fetches a file, or throws an error that a player can act on. */
export async function download(url: URL, { signal, ...options }: RequestInit = {}): Promise<Uint8Array> {
  const request = new AbortController();
  const waitFor = async <Answer>(answer: Promise<Answer>, failure: string): Promise<Answer> => {
    const silence = setTimeout(() => request.abort(), SILENCE_SECONDS * 1000);
    try {
      return await answer;
    } catch {
      throw new Error(request.signal.aborted ? `the server sent nothing for ${SILENCE_SECONDS} seconds` : failure);
    } finally {
      clearTimeout(silence);
    }
  };
  signal?.throwIfAborted();
  signal?.addEventListener('abort', () => request.abort());

  const response = await waitFor(fetch(url, { cache: 'no-cache', ...options, signal: request.signal }), UNREACHABLE);
  const answer = `the server answered ${response.status} ${response.statusText}`.trim();
  if (!response.ok) throw response.status === 404 ? new NotFound(answer) : new Error(answer);

  // Counted as it comes, since an address can stream without end.
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  const next = () => reader && waitFor(reader.read(), 'the connection broke before all of it had come');
  let size = 0;
  for (let chunk = await next(); chunk?.value; chunk = await next()) {
    size += chunk.value.length;
    chunks.push(chunk.value);
    const [limit, tooLarge] = isZip(chunks[0]) ? [PACK_LIMITS.zipBytes, ZIP_TOO_LARGE] : [LIMITS.bytes, TOO_LARGE];
    if (size > limit) {
      await reader?.cancel();
      throw new Forbidden(tooLarge);
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** An address as typed, which may be relative to the page. */
export function toUrl(address: string): URL {
  try {
    const url = new URL(address, document.baseURI);
    if (['http:', 'https:', 'data:', 'blob:'].includes(url.protocol)) return url;
  } catch {
    // `URL.canParse` is too new for the oldest browsers that the game runs in.
  }
  throw new Error('this is not a web address. To play a file on this computer, use "Load level"');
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
