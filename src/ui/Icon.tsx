import type { Catalog } from '../content/catalog.ts';
import type { ColorName } from '../content/looks.ts';
import type { UnitView } from '../sim/frame/frame.ts';
import { badgeUrl, iconOf } from '../view/icons.ts';
import type { Insignia } from '../view/insignia.ts';
import { cssColor, NAMED_COLORS } from '../view/palette.ts';
import { classes } from './format.ts';

export const colorNamed = (name: ColorName): string => cssColor(NAMED_COLORS[name]);

/** A level's own picture is marked, since only the game's figures have a margin to crop. */
export function Icon({ catalog, of }: { catalog: Catalog; of: { look: string; picture: string; color?: ColorName } }) {
  return <img class={classes(catalog.pictures.has(of.picture) && 'own-picture')} src={iconOf(catalog, of)} alt="" />;
}

export const Face = ({ catalog, unit }: { catalog: Catalog; unit: Pick<UnitView, 'look' | 'picture'> }) => (
  <span class="face">
    <Icon catalog={catalog} of={unit} />
  </span>
);

export const Badge = ({ of }: { of: Insignia }) => <img class="badge" src={badgeUrl(of)} alt="" />;
