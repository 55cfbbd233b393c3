import { render } from 'preact';
import { Choices } from './Choices.tsx';
import { Menu } from './Menu.tsx';

/** Some browsers begin a stack with the message, and some do not. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`;
}

/** Stands apart from the rest of the page, which may be what failed. Only the first error is shown. */
export function showCrash(error: unknown, onSaveReplay?: () => void): void {
  if (document.getElementById('crash')) return;
  const holder = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'crash' }));
  render(
    <Menu class="overlay" label="Error">
      <div class="sheet" role="alert">
        <h2>The game hit an unexpected error</h2>
        <p>
          This is a fault in the game. The text below{onSaveReplay ? ' and the replay of this run help' : ' helps'} in a
          bug report.
        </p>
        <pre>{describe(error)}</pre>
        <Choices
          inRow
          choices={[
            { label: 'Reload', onPick: () => location.reload() },
            onSaveReplay && { label: 'Save replay', onPick: onSaveReplay },
            { label: 'Title screen', onPick: () => location.assign(location.pathname) },
          ]}
        />
      </div>
    </Menu>,
    holder,
  );
}
