import { type Column, isColumn, type Saved } from './saved.ts';

/** A 64-bit running hash, as two 32-bit lanes. It spots differences; it is not cryptographic. */
class Hasher {
  low = 0x811c9dc5 | 0;
  high = 0x2545f491;

  add(value: Saved): void {
    if (typeof value !== 'object' || value === null) this.text(JSON.stringify(value));
    else if (isColumn(value)) this.column(value);
    else {
      const parts: readonly Saved[] = Array.isArray(value) ? value : Object.entries(value).flat();
      this.word(parts.length);
      for (const part of parts) this.add(part);
    }
  }

  private word(value: number): void {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul(this.high + value + low, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }

  private column(values: Column): void {
    const words =
      values instanceof Float64Array ? new Int32Array(values.buffer, values.byteOffset, values.length * 2) : values;
    this.word(words.length);
    for (let index = 0; index < words.length; index++) this.word(words[index]);
  }

  /** JSON prints numbers the same way in every engine. */
  private text(text: string): void {
    this.word(text.length);
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
  }
}

export function hashOf(saved: Saved): string {
  const hasher = new Hasher();
  hasher.add(saved);
  return [hasher.high, hasher.low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
