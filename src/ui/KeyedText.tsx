import { keyForName } from '../input/keyNames.ts';
import { useBindings } from './Page.tsx';

/** A level's text, with `{throw}`, `{move}` and the like shown as the player's own keys. */
export function KeyedText({ text }: { text: string }) {
  const bindings = useBindings();
  const pieces = text.split(/(\{[\w ]+\})/).map((piece, index) => {
    const key = index % 2 === 1 && keyForName(piece.slice(1, -1), bindings);
    return key ? <kbd key={index}>{key}</kbd> : piece;
  });
  return <>{pieces}</>;
}
