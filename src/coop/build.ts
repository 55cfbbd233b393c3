declare const SOURCE_HASH: string;

/** A hash of the source, which the build fills in. Only pages of one build can share a simulation. */
export const BUILD: string = SOURCE_HASH;
