import { formatProblem } from '../level/problems.ts';
import { readPack } from '../pack/readPack.ts';
import { writeZip } from '../pack/zip.ts';
import { download, fileNameFor } from '../ui/download.ts';
import { textOf } from './model/check.ts';
import { nameOfPack, packOf } from './model/pack.ts';
import { filesOfPack } from './model/packExport.ts';
import type { EditorSession } from './session.ts';

/** Downloads the level, or the whole pack that it is a mission of. */
export function exportWork(session: EditorSession): void {
  const level = session.editor.committed;
  const pack = packOf(level);
  if (!pack) return download(`${fileNameFor(level.name, 'level')}.json`, textOf(level));
  const zip = writeZip(filesOfPack(level));
  // A pack without a name is called after its zip.
  download(
    `${pack.shared.name ? fileNameFor(pack.shared.name, 'pack') : nameOfPack(pack)}.zip`,
    zip,
    'application/zip',
  );
  const error = readPack(zip).problems.find(({ severity }) => severity === 'error');
  if (error) session.tell(`The pack is exported, but will not load until this is mended: ${formatProblem(error)}`);
}

type Chooser = Partial<Pick<HTMLInputElement, 'accept' | 'webkitdirectory'>>;

/** With `accept`, it takes one file. */
export function chooseFiles(onChosen: (files: File[]) => void, chooser: Chooser = {}): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: !chooser.accept, ...chooser });
  input.addEventListener('change', () => input.files?.length && onChosen([...input.files]));
  input.click();
}
