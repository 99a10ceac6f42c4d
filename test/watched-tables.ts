/** A test fails if a tab of one of these tables has logged an error by its end. */
export const watchedTables = [];
