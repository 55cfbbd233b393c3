import { strToU8 } from 'fflate';
import { LIMITS, TOO_LARGE } from '../limits.ts';
import { decode } from './decode.ts';
import { type Parsed, parse } from './parse.ts';
import { unwrap } from './unwrap.ts';

/** A file that is decoded and parsed, but not yet checked. */
export interface Source extends Parsed {
  readonly name: string;
  /** As it was typed. */
  readonly text: string;
  /** As it was parsed, with the same offsets. */
  readonly json: string;
}

/** How a replay file begins. */
const REPLAY_SIGNATURE = 'INFIGHT-REPLAY';

function whyUnreadable(text: string, readsXml: boolean): string | undefined {
  const start = text.trimStart().slice(0, 200);
  if (start === '') return 'the file is empty';
  if (/^<(!doctype html|html)/i.test(start)) return 'this is a web page, not a JSON file';
  if (start.startsWith('<')) return readsXml ? undefined : 'this is XML, not JSON';
  if (start.startsWith(REPLAY_SIGNATURE)) {
    return 'this is a replay; to check it, run "infight replay" on it, and to watch it, run "infight play" on it';
  }
  if (start.startsWith('{\\rtf')) return 'this is rich text; save it as plain text';
  if (start.includes('\0') || start.includes('\u001a')) return 'this is a binary file, not JSON text';
  return undefined;
}

/** Without `parseXml`, only JSON is taken. */
export function readSource(input: Uint8Array | string, name: string, parseXml?: (text: string) => Parsed): Source {
  const refusal = (message: string): Source => ({
    name,
    text: '',
    json: '',
    value: undefined,
    problems: [{ severity: 'error', offset: 0, message }],
  });
  if (input.length > LIMITS.bytes || (typeof input === 'string' && strToU8(input).length > LIMITS.bytes)) {
    return refusal(TOO_LARGE);
  }
  const text = (typeof input === 'string' ? input : decode(input)).replace(/^\uFEFF+/, '');
  const json = unwrap(text);
  const reason = whyUnreadable(json, parseXml !== undefined);
  if (reason) return refusal(reason);
  return { name, text, json, ...(parseXml && /^\s*</.test(json) ? parseXml(json) : parse(json)) };
}
