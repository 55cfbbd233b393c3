// Parsing 16 MB takes seconds, so one quick scan first finds out whether a file is past a limit.
import { grouped, LIMITS, TOO_DEEP, tooManyEntities, tooManyRows } from '../limits.ts';
import { Scanner } from './scan.ts';
import { fold, quote } from './words.ts';

export interface Survey {
  /** How many keys were typed, those given twice included. */
  readonly keys: number;
  /** The first thing that is past a limit. */
  readonly excess?: { readonly offset: number; readonly message: string };
}

/** An object or list that has opened. */
interface Open {
  readonly offset: number;
  readonly isList: boolean;
  /** Of the last string before it, which is its key if it has one. */
  readonly keyOffset: number;
  /** Its entries or keys so far. */
  size: number;
}

/** Where Tiled and LDtk list tiles, which have limits of their own. */
const TILE_LISTS = new Set(['data', 'intGridCsv', 'intGrid', 'gridTiles', 'autoLayerTiles']);

function keyOf(text: string, { keyOffset }: Open): string {
  const scanner = new Scanner(text);
  scanner.end = keyOffset;
  scanner.next();
  return text.slice(scanner.start + 1, scanner.end - 1);
}

/** `outer` is what holds it, from the outside in. */
function whyTooLarge(text: string, open: Open, outer: readonly Open[]): string | undefined {
  const { isList, size } = open;
  if (!isList) return size > LIMITS.keys ? `one object is past the limit of ${grouped(LIMITS.keys)} keys` : undefined;
  // A file that is itself a list holds inputs, one for each tick of however long a run.
  if (size <= LIMITS.entities || outer.length === 0) return undefined;
  const key = outer[outer.length - 1].isList ? '' : keyOf(text, open);
  const field = outer.length === 1 ? fold(key) : '';
  if (field === 'entities') return tooManyEntities(size);
  if (field === 'grid') return tooManyRows(grouped(size));
  if (size <= LIMITS.entries || TILE_LISTS.has(key)) return undefined;
  const limits = `${grouped(LIMITS.entries)} in one list (and ${grouped(LIMITS.entities)} entities in a level)`;
  return `${key ? quote(key) : 'this list'} has ${grouped(size)} entries, past the limit of ${limits}`;
}

export function survey(text: string): Survey {
  const scanner = new Scanner(text);
  const opened: Open[] = [];
  let keys = 0;
  let brackets = 0;
  let keyOffset = 0;
  let tooManyBracketsAt: number | undefined;
  const refusal = (offset: number, message: string) => ({ keys, excess: { offset, message } });

  // At the end of a file that is cut short, whatever is still open closes.
  for (let token = scanner.next(); token !== 'end' || opened.length > 0; token = scanner.next()) {
    const current = opened.length > 0 ? opened[opened.length - 1] : undefined;
    if (token === 'close' || token === 'end') {
      opened.pop();
      const reason = current && whyTooLarge(text, current, opened);
      if (reason) return refusal(current.offset, reason);
      continue;
    }
    if (current && (current.isList || token === 'colon')) current.size++;
    if (current?.isList && current.size === LIMITS.entries && TILE_LISTS.has(keyOf(text, current)))
      scanner.skipNumbers();
    if (token === 'colon') keys++;
    else if (token === 'value') keyOffset = scanner.start;
    else if (opened.push({ offset: scanner.start, isList: token === 'list', keyOffset, size: 0 }) > LIMITS.nesting) {
      return refusal(scanner.start, TOO_DEEP);
    } else if (++brackets > LIMITS.brackets) tooManyBracketsAt ??= scanner.start;
  }
  // Last, since the name of a list that is too long says more.
  if (tooManyBracketsAt === undefined) return { keys };
  return refusal(tooManyBracketsAt, `the file is past the limit of ${grouped(LIMITS.brackets)} objects and lists`);
}
