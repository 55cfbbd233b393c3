import { type ComponentChildren, render } from 'preact';
import { Choices } from './Choices.tsx';
import { Menu } from './Menu.tsx';

/** Some browsers begin a stack with the message, and some do not. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`;
}

/** Stands apart from the rest of the page, which may be what failed. Only the first error is shown. */
function showAlone(content: ComponentChildren): void {
  if (document.getElementById('crash')) return;
  const holder = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'crash' }));
  render(
    <Menu class="overlay" label="Error">
      <div class="sheet" role="alert">
        {content}
      </div>
    </Menu>,
    holder,
  );
}

const RELOAD = { label: 'Reload', onPick: () => location.reload() };

export function showCrash(error: unknown, onSaveReplay?: () => void): void {
  showAlone(
    <>
      <h2>The game hit an unexpected error</h2>
      <p>
        This is a fault in the game. The text below{onSaveReplay ? ' and the replay of this run help' : ' helps'} in a
        bug report.
      </p>
      <pre>{describe(error)}</pre>
      <Choices
        inRow
        choices={[
          RELOAD,
          onSaveReplay && { label: 'Save replay', onPick: onSaveReplay },
          { label: 'Title screen', onPick: () => location.assign(location.pathname) },
        ]}
      />
    </>,
  );
}

export function showFailedDownload(): void {
  showAlone(
    <>
      <h2>The game could not be downloaded</h2>
      <p>Check the connection, and try again.</p>
      <Choices inRow choices={[RELOAD]} />
    </>,
  );
}
