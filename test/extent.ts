/** `FULL=1` runs every test on both versions, and takes none of the everyday short cuts. */
export const FULL = Boolean(process.env.FULL);

/** For what v13 and v14 do differently: effects, roll modes, token movement, levels and stored data. */
export const BOTH_GENERATIONS = [13, 14];
/** For everything else. */
export const GENERATIONS = FULL ? BOTH_GENERATIONS : [14];
