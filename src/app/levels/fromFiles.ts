import type { LooseFiles } from '../../pack/looseFiles.ts';
import { readLoose, takeFrom, UnreadableFile } from '../../storage/pickedFiles.ts';
import type { MapChoices } from '../../ui/menus/MapOptions.tsx';
import { type LevelSource, type LoadResult, read, refusal } from './source.ts';

function readOrRefuse(loose: LooseFiles, { file, ...choices }: MapChoices): LoadResult {
  try {
    const { content, name, readFile } = takeFrom(loose, file);
    return read(content, { name, readFile, ...choices });
  } catch (error) {
    if (error instanceof UnreadableFile) return refusal(error.file, error.reason);
    throw error;
  }
}

/** The chosen map or level of some files, or else the likeliest, with the others on offer. */
export function readAmong(loose: LooseFiles, choices: MapChoices): LoadResult {
  const reading = readOrRefuse(loose, choices);
  const files = loose.playable;
  if (files.length < 2) return reading;
  // A level that came with only its own map is no choice worth a note.
  const rivals = loose.ranked.filter(({ likeness }) => likeness === loose.ranked[0].likeness).length;
  const note = `${reading.name}: this is the first of ${files.length} maps and levels that came together`;
  return {
    ...reading,
    problems: rivals > 1 && !choices.file ? [note, ...reading.problems] : reading.problems,
    offer: { wallLayers: [], levels: [], ...reading.offer, files },
  };
}

/** Files that were picked or dropped together: some levels or maps, and whatever they refer to. */
export function levelAmong(files: readonly File[]): LevelSource {
  // Kept, because a file cannot be read again once it has changed on the disk.
  let loose: LooseFiles | undefined;
  return {
    async read(choices) {
      try {
        loose ??= await readLoose(files);
      } catch (error) {
        if (error instanceof UnreadableFile) return refusal(error.file, error.reason);
        throw error;
      }
      return readAmong(loose, choices);
    },
  };
}
