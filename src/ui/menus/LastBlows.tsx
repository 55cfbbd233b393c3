import { capitalized, decimal } from '../format.ts';
import type { Fall } from '../log/falls.ts';

/** What downed a survivor, and the blows that led to it. */
export const LastBlows = ({ name, fall }: { name: string; fall: Fall }) => (
  <section class="last-blows panel" aria-label="Cause">
    <h2>
      {name} fell to <b>{fall.cause}</b>
    </h2>
    <ol aria-label="Last blows">
      {fall.blows.map(({ cause, places, count, hpLost }, index) => (
        <li key={index}>
          <span>
            {capitalized(cause)}
            {count > 1 && ` ×${count}`} <span class="hint">{places.length > 0 && `(${places.join(', ')})`}</span>
          </span>
          <b>-{decimal(hpLost)} HP</b>
        </li>
      ))}
    </ol>
  </section>
);
