import { useMemo, useState } from 'preact/hooks';
import { compileCatalog, withStats } from '../../content/catalog.ts';
import { COOP } from '../../content/rules.ts';
import { LIMITS } from '../../coop/limits.ts';
import { type Offer, takesGuests } from '../../coop/offer.ts';
import type { RoomClient } from '../../coop/roomClient.ts';
import { Icon } from '../Icon.tsx';
import { KeyedText } from '../KeyedText.tsx';
import { Choices, CopyLink, Links } from '../menus/Choices.tsx';
import { Menu } from '../menus/Menu.tsx';
import { Members } from './Members.tsx';

const MOST_LISTED = 8;

/** The level's own survivors, and those that a player could bring to a small squad. */
function survivorsIn(offer: Offer) {
  const catalog = compileCatalog(offer.level);
  const own = offer.level.entities.flatMap((entity) => {
    const kind = catalog.units.byKind.get(entity.kind);
    const unit = kind && withStats(kind, entity);
    return unit?.faction === 'squad' ? { wish: entity.id, kind: entity.kind, unit } : [];
  });
  const guests = (takesGuests(offer) && own.length < COOP.players ? COOP.guests : []).flatMap((kind) => {
    const unit = catalog.units.byKind.get(kind);
    return unit?.faction === 'squad' && own.every((other) => other.kind !== kind) ? { wish: kind, kind, unit } : [];
  });
  return { catalog, survivors: [...own, ...guests].slice(0, MOST_LISTED) };
}

interface RoomLobbyProps {
  client: RoomClient;
  invitation: string;
  onName(name: string): void;
  onChoose(): void;
  onLeave(): void;
}

export function RoomLobby({ client, invitation, onName, onChoose, onLeave }: RoomLobbyProps) {
  const { offer, info, me, isLeader } = client;
  const [typed, setTyped] = useState(me?.name ?? '');
  const cast = useMemo(() => offer && survivorsIn(offer), [offer]);
  const others = info.members.filter(({ seat }) => seat !== client.seat);
  const leader = info.members.find(({ seat }) => seat === info.leader)?.name;
  const areReady = others.every(({ isReady, isConnected }) => isReady || !isConnected);
  const isSpent = offer?.occasion?.type === 'expedition' && client.run !== undefined;
  const start = { label: areReady ? 'Start' : 'Start anyway', onPick: () => client.send('start', null) };
  const ready = {
    label: me?.isReady ? 'Not ready' : 'Ready',
    repeats: true,
    onPick: () => client.setProfile({ isReady: !me?.isReady }),
  };
  const rename = (name: string) => {
    setTyped(name);
    onName(name);
  };
  return (
    <Menu class="overlay briefing-screen room-lobby" label="Lobby">
      <div class="title-column">
        <p class="eyebrow">{client.isConnected ? 'Lobby' : 'Reconnecting…'}</p>
        <h1>{offer?.level.name ?? 'A room'}</h1>
        <p class="story">
          {offer ? (
            <KeyedText text={offer.level.briefing ?? ''} />
          ) : isLeader ? (
            'Send the invitation, and choose what to play: a mission, a mode, or a level of your own.'
          ) : (
            `${leader} is choosing what to play.`
          )}
        </p>
        <Choices
          choices={
            isLeader
              ? [offer && !isSpent && start, { label: offer ? 'Choose another' : 'Choose a mission', onPick: onChoose }]
              : [ready]
          }
        />
        {!isLeader && offer && <p class="hint">{leader} starts it. If it is under way, you join it in a moment.</p>}
        <Links choices={[{ label: 'Leave the room', question: 'Really leave?', onPick: onLeave }]} />
      </div>
      <div class="sheet">
        <div class="invitation">
          <span class="eyebrow">Invitation</span>
          <output class="link-text">{invitation}</output>
          <Links>
            <CopyLink link={invitation} />
          </Links>
        </div>
        <Members
          client={client}
          pickOf={({ wish }) => cast?.survivors.find((survivor) => survivor.wish === wish)?.unit.name}
        />
        <div class="address">
          <label for="player-name">Your name</label>
          <input
            id="player-name"
            type="text"
            maxLength={LIMITS.nameLength}
            autocomplete="nickname"
            value={typed}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </div>
        {cast && (
          <fieldset class="selector">
            <legend class="eyebrow">Your survivor</legend>
            <div>
              {cast.survivors.map(({ wish, unit }) => (
                <button
                  key={wish}
                  type="button"
                  aria-pressed={me?.wish === wish}
                  disabled={others.some((other) => other.wish === wish)}
                  onClick={() => client.setProfile({ wish: me?.wish === wish ? '' : wish })}
                >
                  <Icon catalog={cast.catalog} of={unit} /> {unit.name}
                </button>
              ))}
            </div>
          </fieldset>
        )}
      </div>
    </Menu>
  );
}
