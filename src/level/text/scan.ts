// A bare scan of JSON's structure. It builds nothing and judges nothing, so it is many times quicker than a parser.

export type Token = 'object' | 'list' | 'close' | 'colon' | 'value';

const [QUOTE, BACKSLASH, SLASH, STAR, COMMA, NEWLINE, RETURN, SPACE] = [...'"\\/*,\n\r '].map((sign) =>
  sign.charCodeAt(0),
);
const SIGNS = { '{': 'object', '[': 'list', '}': 'close', ']': 'close', ':': 'colon' } as const;
const TOKENS = Array.from(
  { length: 128 },
  (_, code): Token | undefined => SIGNS[String.fromCharCode(code) as keyof typeof SIGNS],
);

const isInWord = (code: number) =>
  code > SPACE && code !== COMMA && code !== QUOTE && code !== SLASH && (code > 127 || !TOKENS[code]);

function endOfString(text: string, start: number): number {
  let index = start + 1;
  for (; index < text.length && text.charCodeAt(index) !== QUOTE; index++)
    if (text.charCodeAt(index) === BACKSLASH) index++;
  return index + 1;
}

function endOfComment(text: string, start: number): number {
  if (text.charCodeAt(start + 1) === STAR) {
    const end = text.indexOf('*/', start + 2);
    return end < 0 ? text.length : end + 2;
  }
  let index = start + 1;
  while (index < text.length && text.charCodeAt(index) !== NEWLINE && text.charCodeAt(index) !== RETURN) index++;
  return index;
}

/** Keys are values here. Commas, spaces and comments are passed over. */
export function scan(text: string, onToken: (token: Token, start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const code = text.charCodeAt(start);
    if (code <= SPACE || code === COMMA) continue;
    if (code === SLASH) {
      end = endOfComment(text, start);
      continue;
    }
    const token = code > 127 ? undefined : TOKENS[code];
    if (code === QUOTE) end = endOfString(text, start);
    else if (!token) while (end < text.length && isInWord(text.charCodeAt(end))) end++;
    onToken(token ?? 'value', start, end);
  }
}
