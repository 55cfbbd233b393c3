import { MARKS } from '../../content/expedition/injuries.ts';
import { TIERS } from '../../content/expedition/rules.ts';
import { SQUADS } from '../../content/expedition/squads.ts';
import { TRAITS } from '../../content/expedition/traits.ts';
import { roleName } from '../../expedition/debrief.ts';
import { scoreOf } from '../../expedition/score.ts';
import { type Expedition, living, type Survivor } from '../../expedition/state.ts';
import { classes, counted, grouped } from '../format.ts';
import { Choices, CopyLink, Links } from '../menus/Choices.tsx';
import { Figures } from '../menus/Figures.tsx';
import { Menu } from '../menus/Menu.tsx';
import { NewsList, PerkLine, Portrait } from './parts.tsx';
import { Glyph } from './RouteMap.tsx';
import { inWords, RESULT_WORDS } from './words.ts';

function Fate({ survivor, expedition }: { survivor: Survivor; expedition: Expedition }) {
  const { name, alive, wins, kills } = survivor;
  const news = expedition.visits.flatMap(({ stop, news }) =>
    news.flatMap((item) => (item.who === name ? { ...item, who: `${expedition.route[stop].name}:` } : [])),
  );
  return (
    <article class={classes('panel survivor-card', !alive && 'dead')} aria-label={name}>
      <p class="role">{alive ? (expedition.outcome === 'won' ? 'Came home' : 'Turned back') : 'Dead'}</p>
      <Portrait survivor={survivor} />
      <p class="hint">
        {roleName(survivor)} · {counted(wins, 'win')} · {grouped(kills)} downed
      </p>
      <p>{inWords(survivor.traits.map((trait) => TRAITS[trait].name))}</p>
      {survivor.marks.map((mark) => (
        <PerkLine key={mark} perk={MARKS[mark]} tone="mark" />
      ))}
      {news.length > 0 ? <NewsList news={news} /> : <p class="hint">Never injured.</p>}
    </article>
  );
}

function openedBy({ outcome, tier }: Expedition, tiersWonBefore: number): string[] {
  if (outcome !== 'won' || tier <= tiersWonBefore) return [];
  const squads = Object.values(SQUADS).filter(({ opensAt }) => opensAt > tiersWonBefore && opensAt <= tier);
  return [...(tier < TIERS.length ? [`tier ${tier + 1}`] : []), ...squads.map(({ name }) => `the ${name}`)];
}

interface StoryProps {
  expedition: Expedition;
  tiersWonBefore: number;
  /** The best score on its tier. */
  best: number;
  link: string;
  onLeave(): void;
}

/** How it ended, and what became of everyone. */
export function Story({ expedition, tiersWonBefore, best, link, onLeave }: StoryProps) {
  const { outcome, roster, visits, route, seed, tier } = expedition;
  const { parts, total } = scoreOf(expedition);
  const opened = openedBy(expedition, tiersWonBefore);
  const alive = living(expedition).length;
  return (
    <Menu class={`overlay expedition story ${outcome}`} label="The end of the expedition" onBack={onLeave}>
      <div class="journey">
        <header>
          <div>
            <p class="eyebrow">
              Seed {seed} · tier {tier}
            </p>
            <h1>{outcome === 'won' ? 'The keep has fallen' : alive > 0 ? 'They turned back' : 'Nobody came back'}</h1>
          </div>
          <Choices choices={[{ label: 'Done', onPick: onLeave }]} />
        </header>
        <div class="journey-page">
          <Figures
            figures={{
              Score: <span class="rank">{grouped(total)}</span>,
              ...Object.fromEntries(parts.map(([name, points]) => [name, grouped(points)])),
              Best: grouped(best),
            }}
          />
          {opened.length > 0 && <p class="praise">Now open: {inWords(opened)}.</p>}
          <ol class="trail">
            {visits.map(({ stop, result }) => (
              <li key={stop} class={result === 'won' || result === 'rested' ? 'good' : 'bad'}>
                <Glyph kind={route[stop].kind} /> <b>{route[stop].name}</b> <small>{RESULT_WORDS[result]}</small>
              </li>
            ))}
          </ol>
          <div class="roster">
            {roster.map((survivor) => (
              <Fate key={survivor.name} survivor={survivor} expedition={expedition} />
            ))}
          </div>
          <Links>
            <CopyLink link={link} />
          </Links>
        </div>
      </div>
    </Menu>
  );
}
