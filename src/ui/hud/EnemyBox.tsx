import type { Catalog, FactionSpec } from '../../content/catalog.ts';
import type { ControlChange } from '../../content/controls.ts';
import { FACTIONS } from '../../content/factions.ts';
import { ZONES, type Zone } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { perceptionTier, renderSighting } from '../BodyDiagramUI.ts';
import { type BestZone, bestZone } from '../calledShots.ts';
import { Diagram, type Strike } from '../diagram/Diagram.tsx';
import type { Sighting } from '../diagram/tells.ts';
import { capitalized, classes, secondsLeft } from '../format.ts';
import { Badge, colorNamed } from '../Icon.tsx';
import { Key } from '../Page.tsx';
import { Statuses } from './Statuses.tsx';

interface EnemyBoxProps {
  frame: Frame;
  survivor: UnitDetail;
  /** Another player's survivor, whose keener reading stands in for this one's. */
  lender?: UnitDetail;
  sighting: Sighting | undefined;
  struck?: Strike;
  paused: boolean;
  onCommand(command: ControlChange): void;
}

const FOLLOWER_NOTES = { waiting: 'Follows once you come near', following: 'Follows the squad' } as const;

/** Where all are simply the enemy, saying so would only take room. */
const isOnlyFoe = (faction: FactionSpec, { factions }: Catalog) =>
  faction.name === 'Enemy' && factions.list.every((other) => other === faction || other.kind in FACTIONS);

const Faction = ({ faction }: { faction: FactionSpec }) => (
  <p class="faction" style={{ color: colorNamed(faction.color) }}>
    <Badge of={faction} />
    <span class="name">{faction.name}</span>
  </p>
);

const AIMS: Partial<Record<BestZone['reason'], string>> = { mask: 'cracks the mask', open: 'calls the opening' };

function calledShotAdvice(survivor: UnitDetail, sighting: Sighting, paused: boolean) {
  const { calledShot, calledShotRecharge } = survivor;
  if (calledShot?.unit === sighting.unit.id) return <strong>Next hit: {calledShot.zone}</strong>;
  if (calledShotRecharge > 0) return `Called shot in ${secondsLeft(calledShotRecharge)}`;
  if (paused) return 'Pick a zone to call a shot';
  const { zone, reason } = bestZone(sighting, survivor);
  return (
    <>
      <Key action="callShot" /> {AIMS[reason] ?? `calls the ${zone}`}
    </>
  );
}

/** A zone on the figure is smaller than a fingertip. */
const ZoneButtons = ({ called, onPick }: { called: Zone | undefined; onPick(zone: Zone): void }) => (
  <div class="zone-buttons">
    {ZONES.map((zone) => (
      <button key={zone} type="button" aria-pressed={zone === called} onClick={() => onPick(zone)}>
        {capitalized(zone)}
      </button>
    ))}
  </div>
);

/** Shows an enemy or a neutral. */
export function EnemyBox({ frame, survivor: own, lender, sighting, struck, paused, onCommand }: EnemyBoxProps) {
  const survivor = lender ? { ...own, perception: lender.perception } : own;
  const enemy = sighting?.unit;
  const { calledShot, calledShotRecharge } = survivor;
  const isTarget = enemy?.side === 'enemy' && enemy.seen && !enemy.down;
  const isNeutral = enemy?.side === 'neutral';
  const callShot = paused && isTarget ? (zone: Zone) => onCommand({ calledShot: { unit: enemy.id, zone } }) : undefined;
  const isPicking = callShot && calledShotRecharge === 0;
  return (
    <section
      id="enemy-info-box"
      class={classes(
        'panel',
        enemy?.down && 'fallen',
        enemy?.monster && 'monster',
        isNeutral && 'neutral',
        enemy?.seen === false && 'unseen',
      )}
      aria-label={isNeutral ? 'Neutral' : 'Enemy'}
      hidden={!enemy}
    >
      {sighting && enemy && (
        <>
          {!isOnlyFoe(enemy.faction, frame.catalog) && <Faction faction={enemy.faction} />}
          <Diagram html={renderSighting(sighting, survivor)} struck={struck} onPick={callShot} />
          <Statuses catalog={frame.catalog} unit={enemy} />
          {!enemy.seen && <p class="last-seen">As last seen</p>}
          <footer class={classes(isPicking && 'picking')}>
            <p>
              {lender ? `${lender.name}’s` : 'Your'} read:{' '}
              <span>{capitalized(perceptionTier(survivor.perception))}</span>
            </p>
            {isTarget && <p>{calledShotAdvice(survivor, sighting, paused)}</p>}
            {isNeutral && !enemy.down && <p>{enemy.follower ? FOLLOWER_NOTES[enemy.follower] : 'Not your enemy'}</p>}
            {isPicking && (
              <ZoneButtons called={calledShot?.unit === enemy.id ? calledShot.zone : undefined} onPick={callShot} />
            )}
          </footer>
        </>
      )}
    </section>
  );
}
