import type { LevelDocument } from '../level/schema.ts';
import { download, fileNameFor } from '../ui/download.ts';
import { textOf } from './model/check.ts';

export function exportLevel(level: LevelDocument): void {
  download(`${fileNameFor(level.name, 'level')}.json`, textOf(level));
}

export function chooseFiles(onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => input.files?.length && onChosen([...input.files]));
  input.click();
}
