import type { Place } from './json.ts';
import { Scanner, type Token } from './scan.ts';
import { fold } from './words.ts';

/** One step of the wanted paths, and where it was found. */
interface Step {
  readonly next: Map<string | number, Step>;
  /** The steps of `next` that are keys, by their folded form. */
  readonly spellings: Map<string, Step[]>;
  keyOffset?: number;
  offset?: number;
  foundExactly?: boolean;
}

const newStep = (): Step => ({ next: new Map(), spellings: new Map() });

function stepsTo(root: Step, place: Place): Step[] {
  if (!place.parent || place.key === undefined) return [root];
  const steps = stepsTo(root, place.parent);
  const { next, spellings } = steps[steps.length - 1];
  const { key } = place;
  const step = next.get(key) ?? newStep();
  if (typeof key === 'string' && !next.has(key)) spellings.set(fold(key), [...(spellings.get(fold(key)) ?? []), step]);
  next.set(key, step);
  return [...steps, step];
}

/** A tidied key stands for the typed one that folds to the same, unless it was also typed as it is. */
function stepsForKey({ next, spellings }: Step, key: string): Step[] {
  const exact = next.get(key);
  if (exact) exact.foundExactly = true;
  return (spellings.get(fold(key)) ?? []).filter((step) => step === exact || !step.foundExactly);
}

/** Finds the steps below some that the scanner has just entered, up to the bracket that closes them. */
function walk(scanner: Scanner, parents: readonly Step[], isObject: boolean): void {
  for (let index = 0, token = scanner.next(); token !== 'close' && token !== 'end'; index++, token = scanner.next()) {
    const steps: Step[] = [];
    if (isObject) {
      const key = keyOf(scanner.text.slice(scanner.start, scanner.end));
      for (const parent of parents) steps.push(...stepsForKey(parent, key));
      for (const step of steps) step.keyOffset = scanner.start;
      do token = scanner.next();
      while (token === 'colon');
    } else for (const { next } of parents) if (next.has(index)) steps.push(next.get(index) as Step);
    visitValue(scanner, token, steps);
  }
}

/** Notes where the value that starts with `token` is, and looks into it if any path goes on. */
function visitValue(scanner: Scanner, token: Token, steps: readonly Step[]): void {
  for (const step of steps) step.offset = scanner.start;
  if (token !== 'object' && token !== 'list') return;
  if (steps.some(({ next }) => next.size > 0)) walk(scanner, steps, token === 'object');
  else scanner.skipContents();
}

const keyOf = (quoted: string): string => (quoted.includes('\\') ? JSON.parse(quoted) : quoted.slice(1, -1));

function offsetInString(text: string, quoteOffset: number, character: number): number {
  let offset = quoteOffset + 1;
  for (let index = 0; index < character; index++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}

/** The offset of each place, or of the nearest thing around it that the text has, in one pass. */
export function offsetsOf(text: string, places: readonly Place[]): number[] {
  const root = newStep();
  const paths = places.map((place) => stepsTo(root, place));
  const scanner = new Scanner(text);
  if (root.next.size > 0) visitValue(scanner, scanner.next(), [root]);
  return paths.map((steps, index) => {
    const { onKey, character } = places[index];
    const step = steps.findLast(({ offset }) => offset !== undefined);
    const offset = step?.offset ?? Math.max(0, text.search(/\S/));
    if (step !== steps.at(-1)) return offset;
    if (onKey) return step?.keyOffset ?? offset;
    return character !== undefined && text[offset] === '"' ? offsetInString(text, offset, character) : offset;
  });
}

/** The line and column of each offset. The offsets must be in ascending order. */
export function linesAndColumns(text: string, offsets: readonly number[]): { line: number; column: number }[] {
  let line = 1;
  let lineStart = 0;
  let index = 0;
  return offsets.map((offset) => {
    for (; index < offset; index++) {
      const character = text[index];
      if (character !== '\n' && (character !== '\r' || text[index + 1] === '\n')) continue;
      line++;
      lineStart = index + 1;
    }
    return { line, column: offset - lineStart + 1 };
  });
}
