import { useMemo } from 'preact/hooks';
import { LESSONS } from '../../content/expedition/beasts.ts';
import { CAMP } from '../../content/expedition/rules.ts';
import { TRAITS } from '../../content/expedition/traits.ts';
import { purchasesFor, traitsOnOffer } from '../../expedition/camp.ts';
import { roleName } from '../../expedition/debrief.ts';
import { beastAt, nameOfBeast, trophiesOn } from '../../expedition/deploy.ts';
import { previewOf } from '../../expedition/parade.ts';
import { choicesOf } from '../../expedition/route.ts';
import { type Expedition, going, living, type Stop } from '../../expedition/state.ts';
import { kindOf, severeInjuriesOf } from '../../expedition/survivors.ts';
import { counted } from '../format.ts';
import { MissionPlan } from '../MissionPlan.tsx';
import { Choices } from '../menus/Choices.tsx';
import { GearLine, NewsList, PerkLine, Picture } from './parts.tsx';
import { Danger } from './RouteMap.tsx';
import { DANGER_WORDS, inWords, KINDS, RESULT_WORDS, supplies } from './words.ts';

/** What is still to do in camp. */
function leftUndone(expedition: Expedition): string[] {
  const squad = going(expedition);
  const pupils = living(expedition).filter((survivor) => traitsOnOffer(expedition, survivor).length > 0);
  const injured = squad.filter(({ injuries }) => injuries.length > 0);
  const atRisk = injured.filter((survivor) => severeInjuriesOf(survivor).length > 0);
  const canBuy = squad.flatMap(purchasesFor).some(({ cost }) => cost <= expedition.supplies);
  const namesOf = (survivors: typeof squad) => inWords(survivors.map(({ name }) => name));
  return [
    squad.length < Math.min(CAMP.squadSize, living(expedition).length) && `only ${squad.length} will go`,
    injured.length > 0 && `${namesOf(injured)} will go injured`,
    atRisk.length > 0 && `${namesOf(atRisk)} would die of going down`,
    pupils.length > 0 && `${namesOf(pupils)} can learn a trait`,
    expedition.stash.length > 0 && 'there is spare gear',
    canBuy && `you have ${supplies(expedition.supplies)} to spend`,
  ].flatMap((line) => line || []);
}

function Rewards({ stop }: { stop: Stop }) {
  const { gear, recruit, monster, kind } = stop;
  return (
    <dd>
      {kind === 'finale' ? 'The expedition is won.' : <b>{supplies(stop.supplies)}</b>}
      {gear && <GearLine piece={gear} />}
      {recruit && (
        <span class="gear-line">
          <Picture of={recruit.role} />
          <PerkLine
            perk={{
              ...TRAITS[recruit.traits[0]],
              name: `${recruit.name}, ${roleName(recruit).toLowerCase()}. ${TRAITS[recruit.traits[0]].name}:`,
            }}
          />
        </span>
      )}
      {kind === 'hunt' &&
        monster &&
        trophiesOn(monster).map(({ zone, gear }) => (
          <span key={zone} class="trophy">
            <span class="hint">Break its {zone}:</span> <GearLine piece={gear} />
          </span>
        ))}
    </dd>
  );
}

interface StopSheetProps {
  expedition: Expedition;
  index: number;
  onGo(): void;
}

/** All that is known of a stop, and the way to it if it is next. */
export function StopSheet({ expedition, index, onGo }: StopSheetProps) {
  const stop = expedition.route[index];
  const { kind, monster } = stop;
  const visit = expedition.visits.find((other) => other.stop === index);
  const isNext = choicesOf(expedition).includes(index);
  const isResumed = expedition.underWay === index;
  const frame = useMemo(() => (isNext && kind !== 'camp' ? previewOf(expedition, stop) : undefined), [index]);
  const beast = isNext ? beastAt(expedition, stop) : undefined;
  const undone = isNext && !isResumed && kind !== 'camp' ? leftUndone(expedition) : [];
  const foes = kind === 'feud' ? 'two gangs' : `the ${stop.force}`;
  return (
    <section class="panel stop-sheet" aria-label="The chosen stop" aria-live="polite">
      <div class="about">
        <h2>
          {KINDS[kind].name}: {stop.name}
        </h2>
        <p>{frame?.level.briefing ?? KINDS[kind].asks}</p>
        {isNext && (
          <Choices
            choices={[
              { label: isResumed ? 'Resume from its start' : kind === 'camp' ? 'Rest here' : 'Go', onPick: onGo },
            ]}
          />
        )}
        {undone.length > 0 && <p class="warning">Before you go: {undone.join('; ')}.</p>}
        {!isNext && !visit && <p class="hint">Not one of the next stops. Those are outlined in green.</p>}
      </div>
      {visit ? (
        <div>
          <h3>{RESULT_WORDS[visit.result]}</h3>
          <NewsList news={visit.news} />
        </div>
      ) : (
        <dl class="goals">
          {kind !== 'camp' && <dt>Danger</dt>}
          {kind !== 'camp' && (
            <dd>
              <span>
                <Danger stop={stop} /> {DANGER_WORDS[stop.danger - 1]}: {foes}
                {frame && kind !== 'holdout' && `, ${counted(frame.tally.enemiesStanding, 'foe')} at the start`}
                {monster && `, with the ${kindOf(monster).name.toLowerCase()}`}
              </span>
              {beast && (
                <span class="warning">
                  The {nameOfBeast(beast).toLowerCase()} waits here. Its new{' '}
                  {beast.lessons.length === 1 ? 'card is' : 'cards are'}{' '}
                  {inWords(beast.lessons.map((lesson) => LESSONS[lesson].card.name))}.
                </span>
              )}
            </dd>
          )}
          <dt>Reward</dt>
          <Rewards stop={stop} />
        </dl>
      )}
      {frame && <MissionPlan frame={frame} />}
    </section>
  );
}
