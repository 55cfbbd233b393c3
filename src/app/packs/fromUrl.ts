import { folderOf, isManifest } from '../../pack/files.ts';
import { gatherPack } from '../../pack/gather.ts';
import { holdsLevel } from '../../pack/manifest.ts';
import { type PackReading, readPack } from '../../pack/readPack.ts';
import { MANIFEST } from '../../pack/schema.ts';
import { isZip } from '../../pack/zip.ts';
import { download, fileNameOf, NotFound } from '../levels/download.ts';

interface Download {
  readonly url: URL;
  readonly bytes: Uint8Array;
  readonly signal: AbortSignal | undefined;
}

/** Undefined unless the download is a zip or a `pack.json`. The files of that come from its folder, and nowhere else. */
export async function packIn(
  { url, bytes, signal }: Download,
  only?: string | number,
): Promise<PackReading | undefined> {
  const name = fileNameOf(url.href);
  if (isZip(bytes)) return readPack(bytes, { name, only });
  if (!isManifest(name) || holdsLevel(bytes)) return undefined;
  const fetch = async (path: string) => {
    if (path === MANIFEST) return bytes;
    const beside = new URL(path.split('/').map(encodeURIComponent).join('/'), url);
    return download(beside, { redirect: 'error', signal }).catch((error) => {
      if (error instanceof NotFound) return undefined;
      throw error;
    });
  };
  return gatherPack({ fetch }, { title: fileNameOf(folderOf(url.href.split(/[?#]/)[0])), only });
}
