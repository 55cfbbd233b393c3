import { useEffect, useState } from 'preact/hooks';
import { isKeptForGood, isSafariTab, SAFARI_WARNING } from '../../storage/keeping.ts';
import { isPlayable, isSaveFile } from '../../storage/pickedFiles.ts';
import { browserStore } from '../../storage/store.ts';
import { download } from '../download.ts';

// Drafts bring a compressor with them, which the first load can do without.
const backups = () => import('../../storage/backup.ts');

function Durability() {
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => void isKeptForGood().then(setKept), []);
  if (isSafariTab()) return <p>{SAFARI_WARNING}</p>;
  if (isKept === undefined) return null;
  return (
    <p class="hint">
      {isKept
        ? 'This browser has agreed to keep them until you clear its site data.'
        : 'This browser has not promised to keep them, and may drop them if the disk runs low.'}
    </p>
  );
}

export function SavedData({ onOtherFile }: { onOtherFile(file: File): void }) {
  const [outcome, setOutcome] = useState({ text: '', failed: false });
  const attempt = (task: () => Promise<string>, failure: string) =>
    task().then(
      (text) => setOutcome({ text, failed: false }),
      (error: Error) => setOutcome({ text: `${failure}: ${error.message}. Nothing was changed.`, failed: true }),
    );

  const save = async () => {
    const name = `infight-save-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, (await backups()).exportBackup(browserStore));
    return `Exported as ${name}.`;
  };
  const load = async (file: File) => {
    if ((await isSaveFile(file)) || !(await isPlayable(file))) return (await backups()).importFile(file, browserStore);
    onOtherFile(file);
    return '';
  };
  const pick = (picker: HTMLInputElement) => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void attempt(() => load(file), `${file.name} cannot be imported`);
  };

  return (
    <>
      <p class="hint">
        Your progress, settings and editor drafts are saved in this browser only. Export puts them in one file, to keep
        or to take to another device. Import takes that file’s settings, and adds its progress and drafts to yours.
        Packs that you have added are not in it, but your progress in them is.
      </p>
      <Durability />
      <div class="choices in-a-row">
        <button type="button" class="choice" onClick={() => attempt(save, 'The export failed')}>
          Export
        </button>
        <label class="choice">
          Import
          <input type="file" onChange={({ currentTarget }) => pick(currentTarget)} />
        </label>
      </div>
      <p key={outcome.failed} class="outcome" role={outcome.failed ? 'alert' : 'status'}>
        {outcome.text}
      </p>
    </>
  );
}
