/** The shaper is fed a quarter of the signal, since it only takes inputs from -1 to 1. */
const HEADROOM = 4;
const KNEE = 0.75;
/** Points on each side of the shaper's zero. */
const HALF_CURVE = 1024;

/** Leaves quiet samples alone, and bends the rest so that none passes 1. */
function softClip(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
}

/**
 * Puts a limiter between `source` and the speakers: a compressor, and a soft clip for the peaks that it lets by.
 * Returns the last node, whose gain is the most that can come out.
 */
export function limit(source: AudioNode): GainNode {
  const { context } = source;
  const curve = Float32Array.from({ length: 2 * HALF_CURVE + 1 }, (_, i) => softClip((i / HALF_CURVE - 1) * HEADROOM));
  const ceiling = new GainNode(context, { gain: 0 });
  source.disconnect();
  source
    .connect(new DynamicsCompressorNode(context, { threshold: -8, knee: 6, ratio: 12, attack: 0.002, release: 0.18 }))
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(ceiling)
    .connect(context.destination);
  return ceiling;
}
