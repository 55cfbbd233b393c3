import { useEffect, useMemo, useState } from 'preact/hooks';
import { grouped } from '../../level/limits.ts';
import { shareFragment } from '../../storage/shareLink.ts';
import { FILES } from '../commands.ts';
import { CommandButton, type PanelProps } from '../panels/CommandButton.tsx';

/** Many chat apps take no longer message. */
const LONGEST_SAFE_LINK = 2000;
const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|)$/;

export function Share({ session }: PanelProps) {
  const { committed, findings } = session.editor;
  const link = useMemo(() => location.href.split(/[?#]/)[0] + shareFragment(committed), [committed]);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      setOutcome('This browser would not copy it. Copy it from the field.');
    }
  }
  useEffect(() => void copy(), [link]);

  return (
    <>
      <p>The whole level is in this link. Whoever opens it plays at once, and nothing is uploaded.</p>
      <input
        type="text"
        readOnly
        aria-label="Share link"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="ed-buttons">
        <button type="button" class="ed-button primary" autofocus onClick={copy}>
          Copy link
        </button>
        <CommandButton session={session} command={FILES.export} />
        <span role="status">{outcome}</span>
      </div>
      {findings.some(({ severity }) => severity === 'error') && (
        <p class="ed-note">The level has errors, so this link will show them instead of playing.</p>
      )}
      {link.length > LONGEST_SAFE_LINK && (
        <p class="ed-note">
          At {grouped(link.length)} characters, this link is too long for many chat apps, which stop at{' '}
          {grouped(LONGEST_SAFE_LINK)}. Export the level and send the file instead.
        </p>
      )}
      {OWN_COMPUTER.test(location.hostname) && (
        <p class="hint">
          This address works only on your computer. A friend replaces what comes before the # with the address of their
          own copy.
        </p>
      )}
    </>
  );
}
