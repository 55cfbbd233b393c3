// Removes what chat windows, web pages and typists put around JSON. Every character keeps its offset.

/** Stand in for the line breaks of a grid that is typed as one string over several lines. */
export const TYPED_NEWLINE = '\u2028';
export const TYPED_RETURN = '\u2029';

const FENCE = /^[ \t]*(?:```+|~~~+)[\w -]*/m;
const ODD_SPACE = /[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]/g;
const STRING_OR_COMMENT = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|\/\/.*/;
/** jsonc-parser takes seconds over millions of spaces in a row, but not once they are broken into lines. */
const LONG_BLANK = /(?<![ \t])[ \t]{4096}[ \t]*/g;

function withoutFence(text: string): string {
  const opening = /^\s*[{[]/.test(text) ? null : FENCE.exec(text);
  if (!opening) return text;
  const start = opening.index + opening[0].length;
  const length = text.slice(start).search(opening[0].includes('`') ? /```[ \t]*$|^[ \t]{0,8}```/m : /^~~~+[ \t]*$/m);
  return ' '.repeat(start) + text.slice(start, length < 0 ? undefined : start + length);
}

function replaceOutsideStrings(text: string, pattern: RegExp, replace: (match: string) => string): string {
  if (text.search(pattern) < 0) return text;
  const either = new RegExp(`${STRING_OR_COMMENT.source}|(${pattern.source})`, 'g');
  return text.replace(either, (match, found) => (found ? replace(match) : match));
}

const withGridOnOneLine = (text: string) =>
  text.replace(/"grid"\s*:\s*"[^"]*"(?=\s*[,}/])/i, (match) => {
    const start = match.lastIndexOf('"', match.length - 2);
    // For millions of lines, this is several times quicker than `replaceAll`.
    return match.slice(0, start) + match.slice(start).split('\n').join(TYPED_NEWLINE).split('\r').join(TYPED_RETURN);
  });

export function unwrap(text: string): string {
  const plain = replaceOutsideStrings(withGridOnOneLine(withoutFence(text)), ODD_SPACE, () => ' ');
  return replaceOutsideStrings(plain, LONG_BLANK, (blank) => blank.replace(/(.{1000})./g, '$1\n'));
}
