/** The factions that each is hostile to. Hostility is mutual, and the squad comes first. */
export const FACTIONS: Readonly<Record<string, { readonly hostile: readonly string[] }>> = {
  squad: { hostile: [] },
  enemy: { hostile: ['squad'] },
};
