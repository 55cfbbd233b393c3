export function printRatio(label, time, base, target) {
  const ratio = time / base;
  const verdict = `target ${target}: ${ratio <= target ? 'met' : 'MISSED'}`;
  console.log(`${label.padEnd(40)}${time.toFixed(2)} / ${base.toFixed(2)} ms = ${ratio.toFixed(2)}  (${verdict})`);
}
