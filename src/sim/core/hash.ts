/** A 64-bit running hash, as two 32-bit lanes. It spots differences; it is not cryptographic. */
export class Hasher {
  private low = 0x811c9dc5 | 0;
  private high = 0x2545f491;

  private word(value: number): void {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul(this.high + value + low, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }

  array(values: Float64Array | Int32Array | Uint16Array | Uint8Array): void {
    const words =
      values instanceof Float64Array ? new Int32Array(values.buffer, values.byteOffset, values.length * 2) : values;
    this.word(words.length);
    for (let index = 0; index < words.length; index++) this.word(words[index]);
  }

  /** Any plain data. JSON prints numbers the same way in every engine. */
  data(value: unknown): void {
    const text = JSON.stringify(value);
    this.word(text.length);
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
  }

  digest(): string {
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
