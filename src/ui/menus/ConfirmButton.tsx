import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../format.ts';
import './asking.css';

/** How long a question waits for its second press. */
export const ASKING_MS = 4000;

interface ConfirmButtonProps {
  class?: string;
  /** Its label between the two presses. */
  question: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** For what cannot be undone: the first press asks, and the second acts. A double-click counts as one press. */
export function ConfirmButton({ question, onConfirm, children, ...rest }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const timer = isAsking ? setTimeout(() => setAsking(false), ASKING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isAsking]);
  const press = () => {
    setAsking(!isAsking);
    if (isAsking) onConfirm();
  };
  return (
    <button
      type="button"
      class={classes(rest.class, isAsking && 'asking')}
      aria-live="polite"
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? question : children}
    </button>
  );
}
