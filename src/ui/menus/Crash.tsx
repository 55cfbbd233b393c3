import { render } from 'preact';
import { Menu } from './Menu.tsx';

/** Stands apart from the rest of the page, which may be what failed. Only the first error is shown. */
export function showCrash(error: unknown): void {
  if (document.getElementById('crash')) return;
  const holder = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'crash' }));
  render(
    <Menu class="overlay" label="Error">
      <div class="sheet" role="alert">
        <h2>The game hit an unexpected error</h2>
        <p>This is a fault in the game. The text below helps in a bug report.</p>
        <pre>{error instanceof Error ? `${error}\n\n${error.stack ?? ''}` : String(error)}</pre>
        <div class="choices in-a-row">
          <button type="button" class="choice primary" onClick={() => location.reload()}>
            Reload
          </button>
          <button type="button" class="choice" onClick={() => location.assign(location.pathname)}>
            Title screen
          </button>
        </div>
      </div>
    </Menu>,
    holder,
  );
}
