import { type Catalog, thingNamed } from '../../content/catalog.ts';
import type { Declaration } from '../../level/tidy/kindNames.ts';
import { badgeUrl, iconOf } from '../../view/icons.ts';

/** The icon of anything that can be placed. */
export const iconOfKind = (catalog: Catalog, kind: string): string | undefined =>
  iconOf(catalog, catalog.units.byKind.get(kind) ?? thingNamed(catalog, kind) ?? { look: kind });

export function iconOfDeclared(catalog: Catalog, sort: Declaration, name: string): string | undefined {
  if (sort === 'sounds') return undefined;
  if (sort === 'looks') return iconOf(catalog, { look: '', picture: name });
  const entry = catalog[sort].byKind.get(name);
  return entry && ('badge' in entry ? badgeUrl(entry) : iconOf(catalog, entry));
}
