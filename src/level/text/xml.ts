import { parseXml, type XmlElement, type XmlError } from '@rgrove/parse-xml';
import { grouped, LIMITS } from '../limits.ts';
import type { SyntaxProblem } from './parse.ts';

/** The parser takes it only at the very start, and the text is already decoded. */
const DECLARATION = /^\s*<\?xml\s[^>]*>/;
const TAG = /<!--[\s\S]*?(?:-->|$)|<\/|\/>|<[^!?]/g;

/** Counting is far quicker than parsing, and the parser recurses. */
function pastLimit(text: string): SyntaxProblem | undefined {
  let [elements, depth] = [0, 0];
  for (const { 0: tag, index: offset } of text.matchAll(TAG)) {
    if (tag === '</' || tag === '/>') depth--;
    else if (tag.length > 2) continue;
    else if (++depth > LIMITS.nesting)
      return {
        severity: 'error',
        offset,
        message: `elements are nested deeper than the limit of ${LIMITS.nesting} levels`,
      };
    else if (++elements > LIMITS.brackets)
      return {
        severity: 'error',
        offset,
        message: `the file is past the limit of ${grouped(LIMITS.brackets)} elements`,
      };
  }
  return undefined;
}

/** A file's root element, or what is wrong with it. The parser expands no declared entity, and fetches nothing. */
export function readXml(text: string): XmlElement | SyntaxProblem {
  const refusal = pastLimit(text);
  if (refusal) return refusal;
  try {
    const bare = text.replace(DECLARATION, (declaration) => ' '.repeat(declaration.length));
    return parseXml(bare, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const { message, pos = 0 } = error as XmlError;
    // The parser counts characters, and an emoji is two UTF-16 units.
    let offset = 0;
    for (let count = 0; count < pos; count++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    const cause = message.replace(/ \(line \d+[\s\S]*/, '').slice(0, 200);
    return {
      severity: 'error',
      offset,
      message: `this XML is broken: ${cause.charAt(0).toLowerCase()}${cause.slice(1)}`,
    };
  }
}
