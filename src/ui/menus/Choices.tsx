import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { classes } from '../format.ts';
import { useControls } from '../Page.tsx';
import { ConfirmButton } from './ConfirmButton.tsx';

export interface Choice {
  readonly label: string;
  /** Its key, or a few words, beside the label. */
  readonly note?: ComponentChildren;
  /** Set where a slip would lose something: its label while it waits for a second press. */
  readonly question?: string;
  /** It acts on each of several quick presses. */
  readonly repeats?: boolean;
  onPick(): void;
}

/** Those that do not apply can be left as false. */
export type ChoiceList = readonly (Choice | false | null | undefined)[];

/** A key that cannot be rebound. It is left out for a player who has no keyboard in hand. */
export const KeyboardKey = ({ name }: { name: string }) =>
  useControls().device === 'keyboard' ? <kbd>{name}</kbd> : null;

const offered = (choices: ChoiceList) => choices.filter((choice): choice is Choice => Boolean(choice));

function ChoiceButton({ choice: { label, note, question, repeats, onPick }, look }: { choice: Choice; look?: string }) {
  return question ? (
    <ConfirmButton class={look} question={question} onConfirm={onPick}>
      {label} {note}
    </ConfirmButton>
  ) : (
    <button type="button" class={look} data-repeats={repeats} onClick={() => onPick()}>
      {label} {note}
    </button>
  );
}

/** A menu's big buttons. The first is the one that most players want. */
export const Choices = ({ choices, inRow }: { choices: ChoiceList; inRow?: boolean }) => (
  <div class={classes('choices', inRow && 'in-a-row')}>
    {offered(choices).map((choice, index) => (
      <ChoiceButton key={choice.label} choice={choice} look={classes('choice', index === 0 && 'primary')} />
    ))}
  </div>
);

/** The lesser choices, as a line of small print. */
export const Links = ({ choices = [], children }: { choices?: ChoiceList; children?: ComponentChildren }) => (
  <div class="links">
    {offered(choices).map((choice) => (
      <ChoiceButton key={choice.label} choice={choice} />
    ))}
    {children}
  </div>
);

/** Left out where the browser offers none, as on an iPhone. */
export function FullScreen() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled ? (
    // A browser refuses it without a real click or key, such as from a gamepad.
    <button type="button" onClick={() => toggle().catch(() => undefined)}>
      Full screen
    </button>
  ) : null;
}

/** Where the browser keeps the clipboard to itself, it shows the link to copy by hand. */
export function CopyLink({ link }: { link: string }) {
  const [tried, setTried] = useState<{ link: string; copied: boolean } | null>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setTried({ link, copied: true });
    } catch {
      setTried({ link, copied: false });
    }
  }
  const copied = tried?.link === link ? tried.copied : undefined;
  return (
    <>
      <button type="button" aria-live="polite" onClick={copy}>
        {copied ? 'Link copied' : 'Copy link'}
      </button>
      {copied === false && <output class="link-text">{link}</output>}
    </>
  );
}
