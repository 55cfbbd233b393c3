import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { grouped, LIMITS, tooManyEntities, tooManyRows } from '../limits.ts';
import type { Json, JsonObject } from './json.ts';
import type { Outline } from './locate.ts';
import { explain } from './syntaxErrors.ts';
import { fold, quote } from './words.ts';

export interface SyntaxProblem {
  severity: 'error' | 'warning';
  offset: number;
  message: string;
}

export interface Parsed {
  /** Undefined if the problems say why there is none. */
  readonly value: Json | undefined;
  readonly outline?: Outline;
  readonly problems: readonly SyntaxProblem[];
}

const MOST_WARNINGS = 100;
/** Counts the errors that only follow from an earlier one too, though they are not listed. */
const MOST_ERRORS = 200;
/** Bounds memory. A problem with a later value points at the object or list around it. */
const MOST_OUTLINED = 500_000;

/** Where Tiled and LDtk list tiles, which have limits of their own. */
const TILE_LISTS = new Set<string | number>(['data', 'intGridCsv', 'intGrid', 'gridTiles', 'autoLayerTiles']);

/** An object or list that is being read. */
interface Container {
  readonly value: Json[] | JsonObject;
  readonly outline: Outline;
  /** Its entries or keys so far. */
  size: number;
}

/** For a list. `depth` is 0 for the file itself. */
function whyTooLong({ outline: { key }, size }: Container, depth: number): string | undefined {
  // A file that is itself a list holds the inputs of a run, which may be of any length.
  if (size <= LIMITS.entities || depth === 0 || TILE_LISTS.has(key)) return undefined;
  if (depth === 1 && fold(`${key}`) === 'entities') return tooManyEntities(size);
  if (depth === 1 && fold(`${key}`) === 'grid') return tooManyRows(grouped(size));
  if (size <= LIMITS.entries) return undefined;
  const limits = `${grouped(LIMITS.entries)} in one list (and ${grouped(LIMITS.entities)} entities in a level)`;
  return `${typeof key === 'string' ? quote(key) : 'this list'} has ${grouped(size)} entries, past the limit of ${limits}`;
}

/** Thrown to end the parser's visit early. */
class Stop extends Error {}

/** Parses JSON with comments and trailing commas, and stops at the first thing that is past a limit. */
export function parse(text: string): Parsed {
  let problems: SyntaxProblem[] = [];
  const values: Json[] = [];
  const file: Container = { value: values, outline: { offset: 0, key: 0, keyOffset: 0, children: [] }, size: 0 };
  const outer: Container[] = [];
  let current = file;
  let lastKey = { name: '', offset: 0 };
  const counts = { outlined: 0, brackets: 0, errors: 0 };
  let lastErrorLine = -1;
  let isSound = true;

  function refuse(offset: number, message: string): never {
    problems = [...(isSound ? [] : problems), { severity: 'error', offset, message }];
    throw new Stop();
  }

  function add(item: Json, offset: number): Outline {
    const { value, outline: parent } = current;
    const isList = Array.isArray(value);
    const outline = {
      offset,
      key: isList ? current.size : lastKey.name,
      keyOffset: lastKey.offset,
      children: undefined,
    };
    if (parent.children && ++counts.outlined <= MOST_OUTLINED) parent.children.push(outline);
    current.size++;
    if (isList) value.push(item);
    else if (lastKey.name !== '__proto__') value[lastKey.name] = item;
    else Object.defineProperty(value, lastKey.name, { value: item, enumerable: true, configurable: true });
    return outline;
  }

  function open(value: Json[] | JsonObject, offset: number): void {
    if (outer.push(current) > LIMITS.nesting) {
      refuse(offset, `brackets are nested deeper than the limit of ${LIMITS.nesting} levels`);
    }
    if (++counts.brackets > LIMITS.brackets) {
      refuse(offset, `the file is past the limit of ${grouped(LIMITS.brackets)} objects and lists`);
    }
    const outline = add(value, offset);
    if (counts.outlined <= MOST_OUTLINED && !(Array.isArray(value) && TILE_LISTS.has(outline.key)))
      outline.children = [];
    current = { value, outline, size: 0 };
  }

  function close(): void {
    const reason = isSound && whyTooLong(current, outer.length - 1);
    if (reason) refuse(current.outline.offset, reason);
    current = outer.pop() ?? file;
  }

  function onObjectProperty(name: string, offset: number): void {
    lastKey = { name, offset };
    if (current.size >= LIMITS.keys) {
      refuse(current.outline.offset, `one object is past the limit of ${grouped(LIMITS.keys)} keys`);
    }
    if (isSound && problems.length < MOST_WARNINGS && Object.hasOwn(current.value, name)) {
      problems.push({ severity: 'warning', offset, message: givenTwice(name) });
    }
  }

  function onError(error: ParseErrorCode, offset: number, length: number, line: number): void {
    const code = printParseErrorCode(error);
    if (line !== lastErrorLine && (isSound || code === 'InvalidSymbol' || code === 'UnexpectedEndOfString')) {
      const atEnd = offset >= text.length;
      const isEmpty = atEnd && file.size === 0 && code === 'ValueExpected';
      const token = text.slice(offset, offset + length);
      const message = isEmpty ? 'the file is empty but for comments' : explain(code, token, atEnd);
      problems.push({ severity: 'error', offset, message });
    }
    // The parser recovers from a missing comma or colon. After any other error, most later ones are false.
    if (code !== 'CommaExpected' && code !== 'ColonExpected') isSound = false;
    lastErrorLine = line;
    if (++counts.errors >= MOST_ERRORS) throw new Stop();
  }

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
    isSound = false;
  }
  return { value: isSound ? values[0] : undefined, outline: file.outline.children?.[0], problems };
}

export const givenTwice = (key: string) => `${quote(key)} is given twice; the last one counts`;
