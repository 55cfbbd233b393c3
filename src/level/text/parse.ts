import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP } from '../limits.ts';
import type { Json, JsonObject } from './json.ts';
import { survey } from './survey.ts';
import { quote } from './words.ts';

export interface SyntaxProblem {
  severity: 'error' | 'warning';
  offset: number;
  message: string;
}

const MOST_WARNINGS = 100;
const MOST_PROBLEMS = 120;
/** The parser's errors, with the echoes that are not listed. */
const MOST_ERRORS = 200;

const MESSAGES: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this number is cut short; put a digit after its point',
  PropertyNameExpected: 'expected a key in double quotes; look for a doubled comma, or a missing } above',
  ValueExpected: 'a value is missing here; look for a doubled comma, or a missing ] above',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the file goes on after its last closing bracket; look for one } or ] too many',
  UnexpectedEndOfComment: 'this comment never ends; close it with */',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  InvalidUnicode: 'a \\u in this text needs four hexadecimal digits',
  InvalidEscapeCharacter: 'this text has a lone backslash; write it as \\\\',
  InvalidCharacter: 'this text holds a tab or another control character; use spaces',
};

function explain(code: string, token: string, atEnd: boolean): string {
  if (code === 'InvalidSymbol' || code === 'UnexpectedEndOfString') {
    if (/[“”„‟«»‘’]/.test(token)) return 'these are curly quotes; use straight double quotes (")';
    if (token.startsWith("'")) return 'these are single quotes; use straight double quotes (")';
  }
  if (code === 'InvalidSymbol') {
    if (/^(true|false|null|none)$/i.test(token)) return `unexpected ${quote(token)}; write true, false or null`;
    if (/^[+-]?(\.?\d|NaN$|Infinity$)/.test(token)) return `${quote(token)} is not a number; write it like 2 or 0.5`;
    if (token.startsWith('#')) return 'unexpected "#"; a comment starts with //, and a grid row goes in double quotes';
    return `unexpected ${quote(token)}; keys and text go in double quotes`;
  }
  if (atEnd && !code.startsWith('Close')) return 'the file ends too soon; it may be cut short';
  return MESSAGES[code] ?? 'this is not valid JSON';
}

/** Thrown to end the parser's visit early. */
class Stop extends Error {}

interface Parsed {
  /** Undefined if the text is too broken to go on with. */
  value: Json | undefined;
  problems: SyntaxProblem[];
}

function countKeys(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) return 0;
  const items = Array.isArray(value) ? value : Object.values(value);
  let count = items === value ? 0 : items.length;
  // By index, which for millions of tiles is several times quicker.
  for (let index = 0; index < items.length; index++)
    if (typeof items[index] === 'object') count += countKeys(items[index]);
  return count;
}

/** Large files are written by programs, and for those the engine's own parser is ten times as quick. */
function parseFlawless(text: string, typedKeys: number): Parsed | undefined {
  try {
    const value: Json = JSON.parse(text);
    // With fewer keys than were typed, one was given twice.
    return countKeys(value) === typedKeys ? { value, problems: [] } : undefined;
  } catch {
    return undefined;
  }
}

/** Parses JSON with comments and trailing commas. */
export function parse(text: string): Parsed {
  const { keys, excess } = survey(text);
  if (excess) return { value: undefined, problems: [{ severity: 'error', ...excess }] };
  return parseFlawless(text, keys) ?? parseAsTyped(text);
}

function parseAsTyped(text: string): Parsed {
  const problems: SyntaxProblem[] = [];
  const root: Json[] = [];
  const outer: (Json[] | JsonObject)[] = [];
  let current: Json[] | JsonObject = root;
  let key = '';
  let errors = 0;
  let lastErrorLine = -1;
  let trusted = true;

  const add = (value: Json) => {
    if (Array.isArray(current)) current.push(value);
    else if (key !== '__proto__') current[key] = value;
    else Object.defineProperty(current, key, { value, enumerable: true, configurable: true });
  };
  const open = (container: Json[] | JsonObject, offset: number) => {
    // After a broken string, the parser can see brackets that the survey did not.
    if (outer.push(current) > LIMITS.nesting) {
      problems.push({ severity: 'error', offset, message: TOO_DEEP });
      throw new Stop();
    }
    add(container);
    current = container;
  };
  const close = () => {
    current = outer.pop() ?? root;
  };
  const onObjectProperty = (name: string, offset: number) => {
    key = name;
    if (Object.hasOwn(current, name) && trusted && problems.length < MOST_WARNINGS) {
      problems.push({ severity: 'warning', offset, message: givenTwice(name) });
    }
  };
  const onError = (error: ParseErrorCode, offset: number, length: number, line: number) => {
    const code = printParseErrorCode(error);
    const isNew = line !== lastErrorLine && (trusted || code === 'InvalidSymbol' || code === 'UnexpectedEndOfString');
    // The parser reads past a missing comma or colon correctly. After anything else, most errors are only echoes.
    if (code !== 'CommaExpected' && code !== 'ColonExpected') trusted = false;
    lastErrorLine = line;
    if (isNew) {
      const token = text.slice(offset, offset + length);
      const unclosedList = code === 'CommaExpected' && (token === ':' || token === '}');
      const atEnd = offset >= text.length;
      const isEmpty = atEnd && root.length === 0 && code === 'ValueExpected';
      const message = isEmpty
        ? 'the file is empty but for comments'
        : explain(unclosedList ? 'CloseBracketExpected' : code, token, atEnd);
      problems.push({ severity: 'error', offset, message });
    }
    if (++errors >= MOST_ERRORS || problems.length >= MOST_PROBLEMS) throw new Stop();
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => open({}, offset),
        onArrayBegin: (offset) => open([], offset),
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: add,
        onObjectProperty,
        onError,
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    trusted = false;
  }
  return { value: trusted ? root[0] : undefined, problems };
}

export const givenTwice = (key: string) => `${quote(key)} is given twice; the last one counts`;
