import type { Ref } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Problem } from '../../level/problems.ts';

/** A quoted text, a word or a number, or else one character. */
const TOKEN = /^("([^"\\]|\\.)*"|[\w.-]+|.?)/;

/** Selects what a problem is about, and brings it into view. */
export function goToProblem(box: HTMLTextAreaElement, { line, column }: Pick<Problem, 'line' | 'column'>): void {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const from = start + column - 1;
  const [token = ''] = TOKEN.exec(lines[line - 1]?.slice(column - 1) ?? '') ?? [];
  // A browser scrolls to the caret when a field takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(from, from);
  box.focus();
  box.setSelectionRange(from, from + token.length);
  box.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}

interface MendProps {
  text: string;
  box: Ref<HTMLTextAreaElement>;
  onText(text: string): void;
}

/** A file's text, with line numbers. */
export function MendBox({ text, box, onText }: MendProps) {
  const gutter = useRef<HTMLDivElement>(null);
  const count = text.split(/\r\n?|\n/).length;
  const numbers = useMemo(() => Array.from({ length: count }, (_, index) => index + 1).join('\n'), [count]);
  const follow = ({ scrollTop }: HTMLElement) => gutter.current?.style.setProperty('translate', `0 ${-scrollTop}px`);
  return (
    <label class="ed-mend">
      You can mend the text here. Click a problem to go to its line.
      <div style={{ '--digits': `${count}`.length }}>
        <div ref={gutter} class="ed-line-numbers" aria-hidden="true">
          {numbers}
        </div>
        <textarea
          ref={box}
          rows={10}
          wrap="off"
          spellcheck={false}
          value={text}
          onScroll={({ currentTarget }) => follow(currentTarget)}
          onInput={({ currentTarget }) => onText(currentTarget.value || ' ')}
        />
      </div>
    </label>
  );
}
