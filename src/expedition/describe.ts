// A perk in words, made from its numbers so that the two cannot disagree.
import type { Perk } from '../content/expedition/perk.ts';
import { ZONES } from '../content/vocabulary.ts';

const signed = (amount: number | undefined, what: string) =>
  amount ? `${amount > 0 ? '+' : '−'}${Math.abs(amount)}${what}` : [];

/** Such as "−8% speed, +10 skill". */
export function describePerk(perk: Perk): string {
  const { armor, gas, text } = perk;
  const numbers = [
    ...ZONES.map((zone) => signed(armor?.[zone], ` ${zone} armor`)),
    signed(perk.hp, ' HP'),
    signed(perk.speed, '% speed'),
    signed(perk.skill, ' skill'),
    signed(perk.perception, ' perception'),
    signed(perk.evasion, ' evasion'),
    signed(perk.care, '% healing speed'),
    perk.medkits ? `room for ${perk.medkits} more ${perk.medkits === 1 ? 'medkit' : 'medkits'}` : [],
    perk.gasGrenades ? `room for ${perk.gasGrenades} more gas` : [],
    signed(perk.supplies, ' supply for each win'),
    signed(gas?.radius, Math.abs(gas?.radius ?? 0) === 1 ? ' tile of gas cloud' : ' tiles of gas cloud'),
    signed(gas?.seconds, ' s of gas cloud'),
  ].flat();
  const words = [numbers.join(', '), text].filter(Boolean).join('. ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
