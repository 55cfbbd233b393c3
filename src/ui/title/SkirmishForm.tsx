import { useEffect, useRef, useState } from 'preact/hooks';
import { CopyLink, Links } from '../menus/Choices.tsx';

export interface SkirmishProps {
  newSeed(): number;
  linkTo(seed: number): string;
  onPlay(seed: number): void;
}

export function SkirmishForm({ newSeed, linkTo, onPlay }: SkirmishProps) {
  const [typed, setTyped] = useState(() => String(newSeed()));
  const start = useRef<HTMLButtonElement>(null);
  useEffect(() => start.current?.focus(), []);

  const digits = typed.normalize('NFKC').replace(/[\s,]/g, '');
  const seed = /^\d{1,15}$/.test(digits) ? Number(digits) : null;
  const submit = (event: Event) => {
    event.preventDefault();
    if (seed !== null) onPlay(seed);
  };

  return (
    <form class="address" onSubmit={submit}>
      <label for="seed">Seed: each number builds its own compound, the same for everyone.</label>
      <input
        id="seed"
        type="text"
        inputMode="numeric"
        autocomplete="off"
        value={typed}
        aria-invalid={seed === null}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button ref={start} type="submit" class="choice primary">
        Start
      </button>
      <Links choices={[{ label: 'Another seed', repeats: true, onPick: () => setTyped(String(newSeed())) }]}>
        {seed === null ? (
          <p role="alert">A seed is a whole number of up to 15 digits.</p>
        ) : (
          <CopyLink link={linkTo(seed)} />
        )}
      </Links>
    </form>
  );
}
