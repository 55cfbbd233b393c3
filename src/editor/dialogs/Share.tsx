import { useEffect, useMemo, useState } from 'preact/hooks';
import { grouped } from '../../level/limits.ts';
import { shareFragment } from '../../storage/shareLink.ts';
import { FILES } from '../commands.ts';
import { withoutArt } from '../model/art.ts';
import { check } from '../model/check.ts';
import { packOf, withoutPack } from '../model/pack.ts';
import { artBytes, embeddedBytes, LONGEST_LINK, LONGEST_SAFE_LINK, sizeInWords } from '../model/sizes.ts';
import { CommandButton, type PanelProps } from '../panels/CommandButton.tsx';

const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|)$/;

export function Share({ session }: PanelProps) {
  const { committed, findings } = session.editor;
  const isMission = packOf(committed) !== undefined;
  const [keepsArt, setKeepsArt] = useState(artBytes(committed) < LONGEST_LINK);
  const level = useMemo(() => {
    const shared = keepsArt ? committed : withoutArt(committed);
    // A mission goes with all that it takes from its pack.
    return isMission ? (check(shared).playable ?? withoutPack(shared)) : shared;
  }, [committed, keepsArt]);
  const link = useMemo(() => location.href.split(/[?#]/)[0] + shareFragment(level), [level]);
  const assets = embeddedBytes(level);
  const cause = assets > 0 && ` Its pictures and sounds come to ${sizeInWords(assets)}.`;
  const isTooLong = link.length > LONGEST_LINK;
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      setOutcome('This browser would not copy it. Copy it from the field.');
    }
  }
  useEffect(() => void (isTooLong || copy()), [link]);

  const artChoice = committed.scenery && (
    <label class="ed-tick">
      <input type="checkbox" checked={keepsArt} onChange={() => setKeepsArt(!keepsArt)} />
      With the map’s own art ({sizeInWords(artBytes(committed))})
    </label>
  );
  if (isTooLong) {
    return (
      <>
        <p role="alert">
          This level is too large for a link: at {grouped(link.length)} characters, browsers may not open it.{cause}{' '}
          Export it and send the file instead.
        </p>
        {artChoice}
        <div class="ed-buttons">
          <CommandButton session={session} command={FILES.export} class="primary" />
        </div>
      </>
    );
  }
  return (
    <>
      <p>The whole level is in this link. Whoever opens it plays at once, and nothing is uploaded.</p>
      {isMission && <p>It holds this mission only. To pass on the whole pack, export it.</p>}
      {artChoice}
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
          {grouped(LONGEST_SAFE_LINK)}.{cause} Export the level and send the file instead.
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
