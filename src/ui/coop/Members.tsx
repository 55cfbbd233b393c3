import { COOP } from '../../content/rules.ts';
import type { MemberInfo } from '../../coop/protocol.ts';
import type { RoomClient } from '../../coop/roomClient.ts';
import { cssColor, PLAYER_COLORS } from '../../view/palette.ts';
import { Links } from '../menus/Choices.tsx';
import { ConfirmButton } from '../menus/ConfirmButton.tsx';

interface MembersProps {
  client: RoomClient;
  /** In the lobby: the name of the survivor that a member has picked. */
  pickOf?(member: MemberInfo): string | undefined;
}

/** Who is in the room, with the leader's ways to keep it so. */
export function Members({ client, pickOf }: MembersProps) {
  const { info, isLeader } = client;
  const stateOf = ({ seat, isConnected, isReady }: MemberInfo) =>
    !isConnected ? 'Away' : seat === info.leader ? 'Leader' : pickOf ? (isReady ? '✓ Ready' : 'Not ready') : '';
  return (
    <section class="members" aria-label="Players">
      <h2>
        Players{' '}
        <small>
          {info.members.length} of {COOP.players}
          {info.isLocked && ', locked'}
        </small>
      </h2>
      <ul>
        {info.members.map((member) => (
          <li key={member.seat} style={{ '--side': cssColor(PLAYER_COLORS[member.seat]) }}>
            <b class="name">{member.name}</b>
            {member.seat === client.seat && <span class="hint">you</span>}
            <span class="pick">{pickOf?.(member)}</span>
            <span class={member.isReady ? 'ready' : 'hint'}>{stateOf(member)}</span>
            {isLeader && member.seat !== client.seat && (
              <ConfirmButton question="Remove, and lock?" onConfirm={() => client.send('remove', member.seat)}>
                Remove
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
      {isLeader && (
        <Links
          choices={[
            {
              label: info.isLocked ? 'Unlock the room' : 'Lock the room',
              onPick: () => client.send('lock', !info.isLocked),
            },
          ]}
        />
      )}
    </section>
  );
}
