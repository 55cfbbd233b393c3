import { lineTicks } from '../../content/rules.ts';
import type { Frame, UnitView } from '../../sim/frame/frame.ts';
import { nameOf } from '../names.ts';

/** A longer line is shown a page at a time, or on a phone it would cover the squad. */
const PAGE_CHARACTERS = 140;
/** A key's placeholder can hold a space, and stays whole. */
const WORD = /\s*(?:\{[\w ]+\}|\S){1,60}/gu;

/** A line as the simulation gives it. `by` is a unit's id, the name of a voice, or empty. */
export interface Said {
  readonly tick: number;
  readonly text: string;
  readonly by: string;
}

export interface Speech {
  /** Empty for a narrator. */
  readonly speaker: string;
  readonly unit: Pick<UnitView, 'look' | 'picture' | 'faction'> | undefined;
  readonly pages: readonly { readonly text: string; readonly until: number }[];
}

/** Of about equal length, so that the last is not a word that flashes by. */
function pagesOf(text: string): string[] {
  const length = text.length / Math.ceil(text.length / PAGE_CHARACTERS);
  const pages: string[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const page = Math.floor(index / length);
    pages[page] = (pages[page] ?? '') + word;
  }
  return pages.filter(Boolean).map((page) => page.trim());
}

export function speechOf({ tick, text, by }: Said, frame: Frame): Speech {
  const pages = pagesOf(text);
  return {
    speaker: nameOf(frame, by) ?? by,
    unit: frame.unit(by),
    pages: pages.map((page, index) => ({ text: page, until: tick + (lineTicks(text) * (index + 1)) / pages.length })),
  };
}

/** Undefined once the line is over. */
export const pageAt = ({ pages }: Speech, tick: number): string | undefined =>
  pages.find(({ until }) => until > tick)?.text;
