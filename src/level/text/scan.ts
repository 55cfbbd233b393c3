// A bare scan of JSON's structure. It builds nothing and judges nothing, so it is many times quicker than a parser.

export type Token = 'object' | 'list' | 'close' | 'colon' | 'value' | 'end';

const [QUOTE, BACKSLASH, STAR, NEWLINE, RETURN] = [...'"\\*\n\r'].map((sign) => sign.charCodeAt(0));

type Role = Token | 'gap' | 'string' | 'comment';
const SIGNS: Readonly<Record<string, Role>> = {
  '{': 'object',
  '[': 'list',
  '}': 'close',
  ']': 'close',
  ':': 'colon',
  ',': 'gap',
  '"': 'string',
  '/': 'comment',
};
const ASCII_ROLES = Array.from({ length: 128 }, (_, code): Role => {
  const character = String.fromCharCode(code);
  return character <= ' ' ? 'gap' : (SIGNS[character] ?? 'value');
});

const NOT_A_NUMBER = /["/[\]{}]/g;

function roleAt(text: string, index: number): Role {
  const code = text.charCodeAt(index);
  return code < 128 ? ASCII_ROLES[code] : 'value';
}

/** A string with no closing quote ends with its line, so that one slip does not turn the rest inside out. */
function endOfString(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE || code === NEWLINE) return index + 1;
    if (code === BACKSLASH) index++;
  }
  return text.length;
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
export class Scanner {
  /** Of the last token. */
  start = 0;
  end = 0;
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  next(): Token {
    const { text } = this;
    for (let start = this.end; start < text.length; start++) {
      const role = roleAt(text, start);
      if (role === 'gap') continue;
      if (role === 'comment') {
        start = endOfComment(text, start) - 1;
        continue;
      }
      let end = role === 'string' ? endOfString(text, start) : start + 1;
      if (role === 'value') while (end < text.length && roleAt(text, end) === 'value') end++;
      this.start = start;
      this.end = end;
      return role === 'string' ? 'value' : role;
    }
    this.start = this.end = text.length;
    return 'end';
  }

  /** Goes to the next string, bracket or comment, many times quicker than `next` would over a long run of numbers. */
  skipNumbers(): void {
    NOT_A_NUMBER.lastIndex = this.end;
    this.end = NOT_A_NUMBER.test(this.text) ? NOT_A_NUMBER.lastIndex - 1 : this.text.length;
  }

  /** Goes past the end of the object or list that has just opened. */
  skipContents(): void {
    this.skipNumbers();
    for (let depth = 1; depth > 0; ) {
      const token = this.next();
      if (token === 'end') return;
      if (token === 'close') depth--;
      else if (token === 'object' || token === 'list') depth++;
      if (token === 'list') this.skipNumbers();
    }
  }
}
