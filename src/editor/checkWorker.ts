import { findingsFor } from './model/check.ts';
import { PACK, type PackDraft, packOf } from './model/pack.ts';
import { setIn } from './model/paths.ts';

/** A pack's files come only with the first level that has them. */
let files: PackDraft['files'] | undefined;

addEventListener('message', ({ data: level }) => {
  const pack = packOf(level);
  files = pack && (pack.files ?? files);
  postMessage(findingsFor(pack ? setIn(level, [PACK, 'files'], files) : level));
});
