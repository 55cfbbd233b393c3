import { isEmbeddedImage, isEmbeddedSound } from '../../content/looks.ts';
import { isSceneryImage } from '../scenery/images.ts';
import { quote } from '../text/words.ts';
import type { CheckedLevel } from './checkedLevel.ts';

const FIX = 'a level holds it as a "data:" URL, and only a pack can name a file';

/** A picture or a sound that cannot be used is only a warning, since one of the game's own stands in. */
export function checkAssets({ file: { looks = {}, sounds = {}, scenery }, report }: CheckedLevel): void {
  if (scenery && !scenery.images.every(isSceneryImage))
    report.warn(report.placeOf(scenery, 'images'), '"scenery" is not drawn: each of its images must be a "data:" URL');
  for (const [name, look] of Object.entries(looks))
    if (look.image !== '' && !isEmbeddedImage(look.image))
      report.warn(report.placeOf(look, 'image'), `the picture ${quote(name)} is not shown: ${FIX}`);
  for (const [name, sound] of Object.entries(sounds))
    if (sound !== '' && !isEmbeddedSound(sound))
      report.warn(report.placeOf(sounds, name), `the sound ${quote(name)} is not played: ${FIX}`);
}
