import { packAt } from '../../disk/packOnDisk.ts';
import { PACK_LIMITS, ZIP_TOO_LARGE } from '../../pack/limits.ts';
import { isZip, writeZip } from '../../pack/zip.ts';
import { parseArguments } from '../arguments.ts';
import { Failure, UsageError } from '../failure.ts';
import { readChosenPack } from '../levelFiles.ts';
import { PACK_OPTIONS } from '../options.ts';
import { say } from '../output.ts';
import { holdsOtherThan, replaceFile, whileSaving } from '../replaceFile.ts';

export async function run(args: string[]): Promise<void> {
  const { options, files } = parseArguments(args, PACK_OPTIONS, 1);
  if (options.out === '') throw new UsageError('--out needs a value');
  const found = packAt(files[0]);
  if (!found) throw new Failure(`${files[0]} is not a pack; name a folder that has a pack.json`);
  const pack = readChosenPack(found);
  if (!pack) throw new Failure();

  const out = options.out ?? `${found.title.replace(/\.zip$/i, '')}.zip`;
  if (holdsOtherThan(out, isZip)) throw new Failure(`${out} exists and is not a zip; give --out another name`);
  const zip = writeZip(pack.files);
  if (zip.length > PACK_LIMITS.zipBytes) throw new Failure(`${ZIP_TOO_LARGE}; make its pictures and sounds smaller`);
  whileSaving('the pack', out, () => replaceFile(out, zip));
  if (process.stderr.isTTY || options.out === undefined) say(`Wrote ${out}, with ${pack.files.size} files.`);
}
