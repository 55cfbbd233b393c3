import { useEffect } from 'preact/hooks';
import type { Store } from '../../storage/store.ts';
import './notices.css';

const SHOWN_MS = 20_000;

/** What the storage has to tell the player. Each passes in time, since in a fight nobody can reach its button. */
export function Notices({ store }: { store: Store }) {
  const [oldest] = store.notices;
  useEffect(() => {
    const timer = oldest ? setTimeout(() => store.dismiss(oldest), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [oldest]);

  if (!oldest) return null;
  return (
    <div class="notices">
      {store.notices.map((notice) => (
        <p key={notice} class="panel">
          <span role="alert">{notice}</span>
          <button type="button" onClick={() => store.dismiss(notice)}>
            OK
          </button>
        </p>
      ))}
    </div>
  );
}
