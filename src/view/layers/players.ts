// What only a game of several players shows: who is who, their pings, and where the others at this screen aim.
import { COOP } from '../../content/rules.ts';
import { arcPoints, clamp, isNear, TAU } from '../maths.ts';
import { artIn } from '../paint/sprites.ts';
import { PLAYER_COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { drawThrowPreview } from './grenades.ts';
import { drawLabel } from './labels.ts';
import { drawCrosshair } from './overlay.ts';

const MARKS = artIn('marks', ['pin']);
const PING = { growTicks: 15, fadeTicks: 60, radius: 0.85 };

export function drawPlayers(context: RenderContext): void {
  const { pen, frame, visible, options, bounds, markSize } = context;
  const { players } = frame;
  for (const { player, unit, ping } of players.length > 1 || options.playerNames ? players : []) {
    const [actor, color] = [visible.actor(unit), PLAYER_COLORS[player]];
    const name = options.playerNames?.[player];
    if (actor) pen.edgedPath(arcPoints(actor.x, actor.y, 0.56, 0, TAU), 0.07 * markSize, color, 1);
    if (actor && name && isNear(bounds, actor.x, actor.y) && (unit !== frame.steered || options.companions?.length))
      drawLabel(context, [name], actor.x, actor.y - (actor.unit.down ? 1.2 : 0.6), 0.9, color);
    if (!ping) continue;
    const target = ping.unit === null ? undefined : visible.actor(ping.unit);
    const [x, y] = target ? [target.x, target.y] : ping.at;
    const age = frame.tick - ping.tick;
    const alpha = clamp((COOP.pingTicks - age) / PING.fadeTicks);
    const radius =
      (target?.unit.radius ?? 0) + PING.radius * (context.reducedMotion ? 1 : 2 - clamp(age / PING.growTicks));
    pen.edgedPath(arcPoints(x, y, radius, 0, TAU), 0.09 * markSize, color, alpha);
    pen.sprite(MARKS.pin, x, y - radius - 0.6 * markSize, TAU / 4, markSize, alpha, color);
  }
  for (const { player, unit, aim, preview } of options.companions ?? []) {
    const own = { ...context, options: { ...options, aim, preview } };
    const detail = frame.detail(unit);
    drawThrowPreview(own);
    if (detail) drawCrosshair(own, detail, PLAYER_COLORS[player]);
  }
}
