import type { Place } from './json.ts';
import { scan } from './scan.ts';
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

function walk(text: string, root: Step): void {
  const levels: { steps: Step[]; isObject: boolean; count: number }[] = [];
  let pending = [root];
  let unwantedDepth = 0;
  scan(text, (token, start, end) => {
    const opens = token === 'object' || token === 'list';
    if (unwantedDepth > 0) {
      unwantedDepth += opens ? 1 : token === 'close' ? -1 : 0;
      return;
    }
    if (token === 'close') levels.pop();
    if (token === 'close' || token === 'colon') return;
    const level = levels.at(-1);
    const index = level ? level.count++ : 0;
    if (level?.isObject && index % 2 === 0) {
      const key = keyOf(text.slice(start, end));
      pending = level.steps.flatMap((step) => stepsForKey(step, key));
      for (const step of pending) step.keyOffset = start;
      return;
    }
    if (level && !level.isObject) {
      pending = [];
      for (const { next } of level.steps) if (next.has(index)) pending.push(next.get(index) as Step);
    }
    for (const step of pending) step.offset = start;
    if (!opens) return;
    const steps = pending.filter(({ next }) => next.size > 0);
    if (steps.length > 0) levels.push({ steps, isObject: token === 'object', count: 0 });
    else unwantedDepth = 1;
  });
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
  if (root.next.size > 0) walk(text, root);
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
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  let next = offsets.length > 0 ? lineBreak.exec(text) : null;
  return offsets.map((offset) => {
    while (next && lineBreak.lastIndex <= offset) {
      line++;
      lineStart = lineBreak.lastIndex;
      next = lineBreak.exec(text);
    }
    return { line, column: offset - lineStart + 1 };
  });
}
