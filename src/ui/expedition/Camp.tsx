import { GEAR } from '../../content/expedition/gear.ts';
import { EXPERIENCE } from '../../content/expedition/rules.ts';
import { equip, wornInPlaceOf } from '../../expedition/camp.ts';
import { describePerk } from '../../expedition/describe.ts';
import { living } from '../../expedition/state.ts';
import { GearLine, NewsList } from './parts.tsx';
import { type CampProps, SurvivorCard } from './SurvivorCard.tsx';
import { RESULT_WORDS } from './words.ts';

function Stash({ expedition, onChange }: CampProps) {
  return (
    <section class="panel stash" aria-label="Spare gear">
      <h2>Spare gear</h2>
      {expedition.stash.map((piece, index) => (
        <div key={`${piece}-${index}`} class="spare">
          <GearLine piece={piece} />
          <div class="takers">
            {living(expedition).map((survivor) => {
              const worn = wornInPlaceOf(survivor, piece);
              return (
                <button
                  key={survivor.name}
                  type="button"
                  class="offer"
                  onClick={() => onChange(equip(expedition, survivor.name, piece))}
                >
                  Give to {survivor.name} {worn && <span class="note">for {GEAR[worn].name}</span>}
                </button>
              );
            })}
          </div>
        </div>
      ))}
      {expedition.stash.some((piece) => GEAR[piece].look === 'gas') && (
        <p class="hint">Gear that changes the gas works for the whole squad, and adds up.</p>
      )}
    </section>
  );
}

/** What the last stop did, and all that can be done about it. */
export function Camp(props: CampProps) {
  const { expedition } = props;
  const last = expedition.visits.at(-1);
  return (
    <div class="camp">
      <div class="camp-top">
        <section class="panel report" aria-label="The last stop">
          <h2>{last ? `${expedition.route[last.stop].name}: ${RESULT_WORDS[last.result]}` : 'Setting out'}</h2>
          {last && last.result !== 'won' && last.result !== 'rested' && (
            <p class="warning">The stop’s reward is lost.</p>
          )}
          {last ? (
            <NewsList news={last.news} />
          ) : (
            <p>
              HP and ammunition come back after each stop. Injuries, worn armor, and spent grenades and medkits do not:
              they cost supplies, here. Each win adds {describePerk({ name: '', ...EXPERIENCE.perWin })}. Whoever is
              left down at an exit is dead for good, and their gear is lost.
            </p>
          )}
        </section>
        {expedition.stash.length > 0 && <Stash {...props} />}
      </div>
      <div class="roster">
        {living(expedition).map((survivor) => (
          <SurvivorCard {...props} key={survivor.name} survivor={survivor} />
        ))}
      </div>
    </div>
  );
}
