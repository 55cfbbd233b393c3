// Small pieces that the pages of an expedition share.
import { useMemo } from 'preact/hooks';
import { GEAR, type GearId } from '../../content/expedition/gear.ts';
import type { Perk } from '../../content/expedition/perk.ts';
import { describePerk } from '../../expedition/describe.ts';
import { paradeOf } from '../../expedition/parade.ts';
import type { News, Survivor } from '../../expedition/state.ts';
import { idOf } from '../../expedition/survivors.ts';
import { iconUrl } from '../../view/icons.ts';
import { renderBodyDiagram } from '../BodyDiagramUI.ts';
import { Diagram } from '../diagram/Diagram.tsx';
import { classes } from '../format.ts';

export const Picture = ({ of }: { of: string }) => <img class="picture" src={iconUrl(of)} alt="" />;

export const PerkLine = ({ perk, tone }: { perk: Perk; tone?: string }) => (
  <span class={classes('perk', tone)}>
    <b>{perk.name}</b> <span>{describePerk(perk)}</span>
  </span>
);

export const GearLine = ({ piece }: { piece: GearId }) => (
  <span class="gear-line">
    <Picture of={GEAR[piece].look} />
    <PerkLine perk={{ ...GEAR[piece], name: `${GEAR[piece].name} (${GEAR[piece].slot})` }} />
  </span>
);

/** The same diagram as in a mission. Its card says it all in words, so the keys pass its zones by. */
export function Portrait({ survivor }: { survivor: Survivor }) {
  const html = useMemo(() => renderBodyDiagram(idOf(survivor), paradeOf(survivor)), [JSON.stringify(survivor)]);
  return <Diagram html={html.replaceAll('tabindex="0"', 'tabindex="-1"')} />;
}

export const NewsList = ({ news }: { news: readonly News[] }) => (
  <ul class="news">
    {news.map(({ who, isGood, text }, index) => (
      <li key={index} class={isGood ? 'good' : 'bad'}>
        {who && <b>{who} </b>}
        {text}
      </li>
    ))}
  </ul>
);
