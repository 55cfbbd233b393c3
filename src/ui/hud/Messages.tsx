import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame, Rect } from '../../sim/frame/frame.ts';
import { KeyedText } from '../KeyedText.tsx';
import type { Journal } from '../log/journal.ts';
import { areaBehind, outsidersIn, type ToWorld } from './behind.ts';

interface MessagesProps {
  frame: Frame;
  journal: Journal;
  paused: boolean;
  toWorld?: ToWorld;
  children?: ComponentChildren;
}

/** What a message may be pointing out. */
const countSubjects = (frame: Frame, area: Rect) =>
  outsidersIn(frame, area).length + frame.thingsIn(area).filter(({ category }) => category === 'prop').length;

/** Whether the messages would hide less at the other end of the free space than where they are. */
function hidesLessAcross(messages: Element, space: Element, frame: Frame, toWorld: ToWorld): boolean {
  const [here, free] = [messages.getBoundingClientRect(), space.getBoundingClientRect()];
  const top = here.top < free.top ? free.bottom - here.height : free.top;
  const there = { left: here.left, right: here.right, top, bottom: top + here.height };
  const hidden = (box: Rect) => countSubjects(frame, areaBehind(box, toWorld));
  const isOverSquad = there.top < innerHeight * 0.6 && there.bottom > innerHeight * 0.4;
  return here.height > 0 && !isOverSquad && hidden(there) < hidden(here);
}

/** The level's messages. They cross to the other side of the squad rather than hide what they speak of. */
export function Messages({ frame, journal, paused, toWorld, children }: MessagesProps) {
  const messages = useRef<HTMLDivElement>(null);
  const space = useRef<HTMLDivElement>(null);
  // Text that keeps moving cannot be read, so it crosses only once for each message, and again for a pause.
  const occasion = `${paused} ${journal.messages.at(-1)?.until}`;
  const crossedFor = useRef('');
  useLayoutEffect(() => {
    if (!messages.current || !space.current) return;
    if (journal.messages.length === 0) messages.current.removeAttribute('data-across');
    else if (
      toWorld &&
      crossedFor.current !== occasion &&
      hidesLessAcross(messages.current, space.current, frame, toWorld)
    ) {
      messages.current.toggleAttribute('data-across');
      crossedFor.current = occasion;
    }
  });

  return (
    <>
      <div ref={messages} class="messages" role="status">
        {journal.wave && !paused && (
          <h2 key={journal.wave.text} class="wave-banner">
            {journal.wave.text}
          </h2>
        )}
        {frame.tick < journal.checkpointUntil && <div class="checkpoint-notice panel">Checkpoint</div>}
        {children}
        {journal.messages.map(({ heading, text, tone }) => (
          <p key={text} class={`panel ${tone}`}>
            {heading && <b>{heading}: </b>}
            <KeyedText text={text} />
          </p>
        ))}
      </div>
      <div ref={space} class="free-space" />
    </>
  );
}
