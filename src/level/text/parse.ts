import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { grouped, LIMITS, tooManyEntities, tooManyRows } from '../limits.ts';
import type { Json, JsonObject } from './json.ts';
import type { Outline } from './locate.ts';
import { explain } from './syntaxErrors.ts';
import { extractTileLists } from './tileLists.ts';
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
const MOST_OUTLINED = 250_000;

/** Where Tiled and LDtk list tiles, which have limits of their own. */
const TILE_LISTS = new Set<string | number>(['data', 'intGridCsv', 'intGrid', 'gridTiles', 'autoLayerTiles']);

/** An object or list that is being read. */
interface Container {
  readonly value: Json[] | JsonObject;
  readonly outline: Outline;
  /** Its entries or keys so far. */
  size: number;
}

/** Why a container has no room for another value, if so. `depth` is 0 for the file itself. */
function whyFull({ value, outline: { key }, size }: Container, depth: number): string | undefined {
  if (!Array.isArray(value)) return `one object is past the limit of ${grouped(LIMITS.keys)} keys`;
  // A file that is itself a list holds the inputs of a run, which may be of any length.
  if (depth === 0 || TILE_LISTS.has(key)) return undefined;
  if (depth === 1 && fold(`${key}`) === 'entities') return tooManyEntities(`over ${grouped(size)}`);
  if (depth === 1 && fold(`${key}`) === 'grid') return tooManyRows(`over ${grouped(size)}`);
  if (size < LIMITS.entries) return undefined;
  const limits = `${grouped(LIMITS.entries)} entries in one list (and ${grouped(LIMITS.entities)} entities in a level)`;
  return `${typeof key === 'string' ? quote(key) : 'this list'} is past the limit of ${limits}`;
}

/** Thrown to end the parser's visit early. */
class Stop extends Error {}

/** Parses JSON with comments and trailing commas, and stops at the first thing that is past a limit. */
export function parse(text: string): Parsed {
  const { rest, lists } = extractTileLists(text);
  const problems: SyntaxProblem[] = [];
  const values: Json[] = [];
  const file: Container = { value: values, outline: { offset: 0, key: 0, keyOffset: 0, children: [] }, size: 0 };
  const outer: Container[] = [];
  let current = file;
  let key = '';
  let keyOffset = 0;
  const counts = { outlined: 0, brackets: 0, errors: 0 };
  let lastErrorLine = -1;
  let isSound = true;

  function refuse(offset: number, message: string): never {
    // The refusal replaces the problems so far, unless a syntax error may have caused it.
    if (isSound) problems.length = 0;
    problems.push({ severity: 'error', offset, message });
    throw new Stop();
  }

  function checkRoom(): void {
    const { value, outline, size } = current;
    const isAtLimit = Array.isArray(value) ? size === LIMITS.entities || size === LIMITS.entries : size === LIMITS.keys;
    const reason = isAtLimit && isSound && whyFull(current, outer.length - 1);
    if (reason) refuse(outline.offset, reason);
  }

  const outlineAt = (offset: number, children?: Outline[]): Outline => ({
    offset,
    key: Array.isArray(current.value) ? current.size : key,
    keyOffset,
    children,
  });

  function add(item: Json, offset: number, outline?: Outline): void {
    checkRoom();
    const { value, outline: parent } = current;
    if (parent.children && ++counts.outlined <= MOST_OUTLINED) parent.children.push(outline ?? outlineAt(offset));
    current.size++;
    if (Array.isArray(value)) value.push(item);
    else if (key !== '__proto__') value[key] = item;
    else Object.defineProperty(value, key, { value: item, enumerable: true, configurable: true });
  }

  function open(value: Json[] | JsonObject, offset: number): void {
    if (outer.length >= LIMITS.nesting) {
      refuse(offset, `brackets are nested deeper than the limit of ${LIMITS.nesting} levels`);
    }
    if (++counts.brackets > LIMITS.brackets) {
      refuse(offset, `the file is past the limit of ${grouped(LIMITS.brackets)} objects and lists`);
    }
    const holdsTiles = Array.isArray(value) && !Array.isArray(current.value) && TILE_LISTS.has(key);
    const outline = outlineAt(offset, holdsTiles || counts.outlined > MOST_OUTLINED ? undefined : []);
    add(value, offset, outline);
    outer.push(current);
    current = { value, outline, size: 0 };
  }

  function close(): void {
    current = outer.pop() ?? file;
  }

  function onObjectProperty(name: string, offset: number): void {
    key = name;
    keyOffset = offset;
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
      rest,
      {
        onObjectBegin: (offset) => open({}, offset),
        onArrayBegin: (offset) => open([], offset),
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: (value, offset) => add(lists.get(offset) ?? value, offset),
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
