/** A browser may still be reading the file well after the click. */
const KEEP_URL_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** A title as a file's name, without an extension. */
export const fileNameFor = (title: string | undefined, fallback: string): string =>
  (title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback]).join('-').slice(0, 60);
