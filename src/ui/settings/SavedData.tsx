import { useState } from 'preact/hooks';
import { LIMITS } from '../../level/limits.ts';
import { browserStore } from '../../storage/store.ts';
import { download } from '../download.ts';

// Drafts bring a compressor with them, which the first load can do without.
const backups = () => import('../../storage/backup.ts');

export function SavedData() {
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
    // One byte past the limit is enough to be refused for it.
    const content = new Uint8Array(await file.slice(0, LIMITS.bytes + 1).arrayBuffer());
    return (await backups()).importBackup(content, browserStore);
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
      </p>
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
