import { toTicks } from '../../content/vocabulary.ts';
import type { RoomClient } from '../../coop/roomClient.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { Key } from '../Page.tsx';

const HINT_TICKS = toTicks(12);

/** The players whom the others are waiting for, if this page's is already at the exit. */
function awaitedAtExit(client: RoomClient, frame: Frame): string[] {
  const isAtExit = (id: string) => {
    const { x = 0, y = 0 } = frame.unit(id) ?? {};
    return frame
      .thingsIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 })
      .some(({ category }) => category === 'exit');
  };
  const isLastThing = frame
    .objectives()
    .every(({ objective, met }) => met || objective.optional || objective.type === 'exit');
  const awaited =
    isLastThing && isAtExit(frame.steered)
      ? frame.players.filter(({ unit }) => !frame.unit(unit)?.down && !isAtExit(unit))
      : [];
  return awaited.flatMap(({ player }) => client.info.members.find(({ seat }) => seat === player)?.name ?? []);
}

/** The one thing about the room that the player most needs to know in a fight. */
function statusOf(client: RoomClient, frame: Frame) {
  const { info, infoAt, seat } = client;
  if (!client.isConnected) return 'The connection is lost. Trying again… The AI has your survivor meanwhile.';
  if (!client.isInStep) return 'Catching up with the room…';
  if (info.pause) {
    const { by, msLeft } = info.pause;
    const caller = by === seat ? 'You' : info.members.find((member) => member.seat === by)?.name;
    const seconds = msLeft === null ? undefined : Math.max(0, Math.ceil((infoAt + msLeft - performance.now()) / 1000));
    return seconds !== undefined && `${caller} paused. Anyone can resume, and it ends in ${seconds} s.`;
  }
  if (frame.tick > 0 && frame.players.every(({ player }) => player !== seat))
    return 'You are watching, until a survivor is free.';
  if (frame.unit(frame.steered)?.down) return 'You are down. A friend can revive you.';
  const awaited = awaitedAtExit(client, frame);
  if (awaited.length > 0) return `Everyone must be at the exit. Waiting for ${awaited.join(', ')}.`;
  if (frame.tick > HINT_TICKS) return undefined;
  return info.members.length > 1 ? (
    <>
      <Key action="ping" /> marks a place or an enemy for your friends.
    </>
  ) : (
    'This page’s address is the invitation.'
  );
}

export function RoomStatus({ client, frame }: { client: RoomClient; frame: Frame }) {
  const status = statusOf(client, frame);
  return status ? <p class="panel room-status">{status}</p> : null;
}
