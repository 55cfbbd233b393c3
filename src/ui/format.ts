import { TICKS_PER_SECOND } from '../content/vocabulary.ts';

const ENTITIES = new Map([...'&<>"\''].map((character) => [character, `&#${character.charCodeAt(0)};`]));

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (found) => ENTITIES.get(found) ?? '');

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** At most one decimal. */
export const decimal = (value: number): string => String(Math.round(value * 10) / 10);

export const secondsLeft = (ticks: number): string => `${Math.ceil(ticks / TICKS_PER_SECOND)}s`;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** Ticks left as minutes and seconds, rounded up. */
export const clock = (ticks: number): string => minutesAndSeconds(Math.ceil(ticks / TICKS_PER_SECOND));

export const percent = (share: number): string => `${Math.round(Math.max(0, Math.min(1, share)) * 100)}%`;

/** Joins the class names that are set. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');

/** With its thousands set apart. */
export const grouped = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
