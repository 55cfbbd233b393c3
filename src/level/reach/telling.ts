import type { Point } from '../../content/vocabulary.ts';
import type { Cause, Hitch } from './hitches.ts';

/** Of a longer chain, only this many links at each end are told. */
const LINKS_AT_EACH_END = 4;

export interface Tale {
  /** What follows the first hitch's name. */
  readonly words: () => string;
  /** The first place on the map that it names. */
  readonly at?: Point;
  /** Whether it only follows from something that has a warning already. */
  readonly isOld: boolean;
}

const again = ({ name }: Hitch) => (name.startsWith('the ') ? name.replace('the ', 'that same ') : `${name} itself`);

function wordsOf(causes: readonly Cause[], isRing: boolean): string {
  const links = causes.map(({ words, next }, index) => {
    const name = next && (isRing && index === causes.length - 1 ? again(next) : next.name);
    return `${typeof words === 'string' ? words : words()}${name ? ` ${name}` : ''}`;
  });
  const skipped = links.length - 2 * LINKS_AT_EACH_END;
  if (skipped > 1)
    links.splice(
      LINKS_AT_EACH_END,
      skipped,
      `depends in the end on ${causes[LINKS_AT_EACH_END + skipped - 1].next?.name}`,
    );
  return links.join(', which ');
}

/** Makes the function that follows a chain of hitches. It stops at one that was told before, so all take linear time. */
export function teller(): (first: Hitch) => Tale {
  const told = new Set<Hitch>();
  return (first) => {
    const chain = new Set<Hitch>();
    const causes: Cause[] = [];
    let hitch: Hitch | undefined = first;
    while (hitch && !chain.has(hitch) && (hitch === first || !told.has(hitch))) {
      const cause: Cause = hitch.cause();
      chain.add(hitch);
      causes.push(cause);
      hitch = cause.next;
    }
    const isRing = hitch !== undefined && chain.has(hitch);
    const isOld = told.has(first) || (hitch ? !isRing : causes.some(({ isKnown }) => isKnown));
    for (const link of chain) told.add(link);
    return { words: () => wordsOf(causes, isRing), at: [...chain].find(({ at }) => at)?.at, isOld };
  };
}
