// Removes what chat windows, web pages and typists put around JSON. Every character keeps its offset.

/** Stand in for the line breaks of a grid that is typed as one string over several lines. */
export const TYPED_NEWLINE = '\u2028';
export const TYPED_RETURN = '\u2029';

const FENCE = /^[ \t]*(?:```+|~~~+)[\w -]*/m;
const ODD_SPACE = /[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]/;
const STRING_COMMENT_OR_ODD_SPACE = new RegExp(
  String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*){0,10000}"?|//.*|${ODD_SPACE.source}`,
  'g',
);

function withoutFence(text: string): string {
  const opening = /^\s*[{[]/.test(text) ? null : FENCE.exec(text);
  if (!opening) return text;
  const start = opening.index + opening[0].length;
  const length = text.slice(start).search(opening[0].includes('`') ? /```[ \t]*$|^[ \t]{0,8}```/m : /^~~~+[ \t]*$/m);
  return ' '.repeat(start) + text.slice(start, length < 0 ? undefined : start + length);
}

const withPlainSpaces = (text: string) =>
  ODD_SPACE.test(text)
    ? text.replace(STRING_COMMENT_OR_ODD_SPACE, (match) => (match.length === 1 && match !== '"' ? ' ' : match))
    : text;

const withGridOnOneLine = (text: string) =>
  text.replace(/"grid"\s*:\s*"[^"]*"(?=\s*[,}/])/i, (match) => {
    const start = match.lastIndexOf('"', match.length - 2);
    // For millions of lines, this is several times quicker than `replaceAll`.
    return match.slice(0, start) + match.slice(start).split('\n').join(TYPED_NEWLINE).split('\r').join(TYPED_RETURN);
  });

export const unwrap = (text: string): string => withPlainSpaces(withGridOnOneLine(withoutFence(text)));
