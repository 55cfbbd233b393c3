import { visit } from 'jsonc-parser';
import type { Place } from './json.ts';
import { fold } from './words.ts';

/** One step of the wanted paths, and where it was found. */
interface Step {
  readonly next: Map<string | number, Step>;
  keyOffset?: number;
  offset?: number;
  foundExactly?: boolean;
}

function stepsTo(root: Step, place: Place): Step[] {
  if (!place.parent || place.key === undefined) return [root];
  const steps = stepsTo(root, place.parent);
  const { next } = steps[steps.length - 1];
  const step = next.get(place.key) ?? { next: new Map() };
  next.set(place.key, step);
  return [...steps, step];
}

/** A tidied key stands for the typed one that folds to the same, unless it was also typed as it is. */
function stepsForKey(parent: Step, key: string): Step[] {
  const folded = fold(key);
  const found: Step[] = [];
  for (const [wanted, step] of parent.next) {
    if (wanted === key) step.foundExactly = true;
    else if (step.foundExactly || typeof wanted !== 'string' || fold(wanted) !== folded) continue;
    found.push(step);
  }
  return found;
}

function walk(text: string, root: Step): void {
  const levels: { steps: Step[]; index: number | undefined }[] = [];
  let pending = [root];
  const onValue = (offset: number) => {
    const level = levels.at(-1);
    if (level?.index !== undefined) {
      const index = level.index++;
      pending = level.steps.length > 0 ? level.steps.flatMap(({ next }) => next.get(index) ?? []) : level.steps;
    }
    for (const step of pending) step.offset = offset;
  };
  const open = (index: number | undefined) => (offset: number) => {
    onValue(offset);
    levels.push({ steps: pending.filter(({ next }) => next.size > 0), index });
  };
  visit(
    text,
    {
      onObjectBegin: open(undefined),
      onArrayBegin: open(0),
      onObjectEnd: () => void levels.pop(),
      onArrayEnd: () => void levels.pop(),
      onLiteralValue: (_value, offset) => onValue(offset),
      onObjectProperty(key, offset) {
        pending = levels[levels.length - 1].steps.flatMap((step) => stepsForKey(step, key));
        for (const step of pending) step.keyOffset = offset;
      },
    },
    { allowTrailingComma: true },
  );
}

function offsetInString(text: string, quoteOffset: number, character: number): number {
  let offset = quoteOffset + 1;
  for (let index = 0; index < character; index++) {
    offset += text[offset] !== '\\' ? 1 : text[offset + 1] === 'u' ? 6 : 2;
  }
  return offset;
}

/** The offset of each place, or of the nearest thing around it that the text has, in one pass. */
export function offsetsOf(text: string, places: readonly Place[]): number[] {
  const root: Step = { next: new Map() };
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
