import type { Point } from '../content/vocabulary.ts';

export interface Problem {
  severity: 'error' | 'warning';
  file: string;
  /** Counted from 1. */
  line: number;
  column: number;
  message: string;
  /** Where it is on the map, if anywhere. */
  at?: Point;
}

// Control characters from a file could forge a line of output, or drive a terminal.
const printable = (text: string) =>
  text.replace(/[\p{Cc}\u2028\u2029]/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** One line, in the form that compilers use and editors link to. */
export const formatProblem = ({ file, line, column, severity, message }: Problem): string =>
  printable(`${file}:${line}:${column}: ${severity}: ${message}`);

/** An error about a file as a whole. */
export const fileProblem = (file: string, message: string): Problem => ({
  severity: 'error',
  file,
  line: 1,
  column: 1,
  message,
});
