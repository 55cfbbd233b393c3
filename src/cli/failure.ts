/** Ends the command with status 1. Without a message, the cause has been printed already. */
export class Failure extends Error {}

/** Ends the command with status 2. */
export class UsageError extends Error {}
