import { toTicks } from '../../content/vocabulary.ts';
import { arcPoints, clamp, grown, TAU } from '../maths.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';
import { blindTicksOf } from '../statusLooks.ts';

const CLEARING_TICKS = 70;
const MAX_GAP = 3;

export function fillScreen({ pen, bounds }: RenderContext, color: number, alpha: number): void {
  const { left, top, right, bottom } = grown(bounds, 1);
  pen.rect(left, top, right - left, bottom - top, color, alpha);
}

export function drawBlindness(context: RenderContext): void {
  const { visible, options, flashes, frame } = context;
  // One player's blindness must not take the screen from the others at it.
  const ticksLeft = visible.steered && !options.companions?.length ? blindTicksOf(frame.catalog, visible.steered) : 0;
  if (ticksLeft === 0 || options.freeCamera || frame.outcome !== 'running') return;
  fillScreen(context, flashes ? COLORS.white : COLORS.ink, 0.97 * clamp(ticksLeft / CLEARING_TICKS));
}

/** Its gap is as wide as the next shot can stray at that distance. A ring shows a reload, or the fuse in hand. */
export function drawCrosshair(
  { pen, options, visible, markSize }: RenderContext,
  steered = visible.steered,
  ownColor: number = COLORS.white,
): void {
  if (!options.aim || !steered || steered.down) return;
  const [x, y] = options.aim;
  const isGun = steered.weapon?.type === 'gun' && !options.preview && !options.tacticalPause;
  const stray = Math.tan((Math.min(60, steered.spread) * TAU) / 360) * Math.hypot(x - steered.x, y - steered.y);
  const gap = clamp(isGun ? stray : 0, 0.1 * markSize, MAX_GAP);
  const isEmpty =
    isGun && steered.weapons.some(({ spec, loaded }) => spec.index === steered.weapon?.index && loaded === 0);
  const color = isEmpty && steered.activity !== 'reloading' ? COLORS.danger : ownColor;
  const width = 0.055 * markSize;
  for (let arm = 0; arm < 4 && !options.preview; arm++) {
    const [dx, dy] = [Math.cos((arm * TAU) / 4), Math.sin((arm * TAU) / 4)];
    const outer = gap + 0.22 * markSize;
    pen.edgedPath([x + dx * gap, y + dy * gap, x + dx * outer, y + dy * outer], width, color, 1);
  }
  pen.edgedPath([x - width / 2, y, x + width / 2, y], width, color, 1);

  const ring = (share: number, tint: number) => {
    pen.path(arcPoints(x, y, 0.62 * markSize, 0, TAU), width * 2.4, COLORS.ink, 0.45);
    pen.path(arcPoints(x, y, 0.62 * markSize, -TAU / 4, clamp(share) * TAU), width * 1.6, tint, 1);
  };
  if (steered.activity === 'reloading') ring(steered.progress, COLORS.white);
  else if (steered.fuse !== null && steered.readyGrenade) {
    const left = steered.fuse / toTicks(steered.readyGrenade.fuseSeconds);
    ring(left, left < 0.35 ? COLORS.danger : COLORS.caution);
  }
}
