import { quote } from './words.ts';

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

/** One of jsonc-parser's error codes in plain words. `token` is the text that it points at. */
export function explain(code: string, token: string, atEnd: boolean): string {
  if (code === 'CommaExpected' && (token === ':' || token === '}')) return MESSAGES.CloseBracketExpected;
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
