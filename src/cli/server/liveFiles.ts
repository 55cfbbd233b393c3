import { randomUUID } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';

// Polling a path survives what a watch on the file does not: saving by rename, deleting, and network drives.
const POLL = { interval: 150 };

/** The page reads the parameter as a URL, so what a URL would misread is escaped twice. */
export function queryFor(address: string, fragment?: string): string {
  const url =
    address.replace(/[%#?\\]|\s$/g, encodeURIComponent) + (fragment ? `#${encodeURIComponent(fragment)}` : '');
  return `?level=${encodeURIComponent(url).replaceAll('%2F', '/')}`;
}

/** What `play` serves besides the game, and reads again whenever one of its files is saved. */
export abstract class LiveFiles {
  /** Changes with each save. */
  revision: string = randomUUID();
  private watched: string[] = [];

  /** The part of the page's address that opens it. */
  abstract readonly query: string;

  /** What to serve at a decoded URL path. */
  abstract fileAt(urlPath: string): Uint8Array | string | undefined;

  protected abstract paths(): string[];

  /** Says whether there is anything new for the page. */
  protected abstract reload(): boolean;

  watch(): void {
    const paths = this.paths();
    for (const path of paths) if (!this.watched.includes(path)) watchFile(path, POLL, this.onSave);
    for (const path of this.watched) if (!paths.includes(path)) unwatchFile(path, this.onSave);
    this.watched = paths;
  }

  close(): void {
    for (const path of this.watched.splice(0)) unwatchFile(path, this.onSave);
  }

  private readonly onSave = (now: { mtimeMs: number }, before: { mtimeMs: number }) => {
    // A file that was missing from the start is reported once, though nothing changed.
    if ((now.mtimeMs === 0 && before.mtimeMs === 0) || !this.reload()) return;
    this.watch();
    this.revision = randomUUID();
  };
}
