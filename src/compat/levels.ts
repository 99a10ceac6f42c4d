// v14 scenes have levels. On v13 every token and wall is on the same one.

export function levelOf(token: TokenDocument.Implementation): string | null {
  return "level" in token && typeof token.level === "string" ? token.level : null;
}

/** A wall that names no level stands on all of them. */
export function standsOn(wall: WallDocument.Implementation, level: string | null): boolean {
  if (level === null || !("levels" in wall) || !(wall.levels instanceof Set)) return true;
  return wall.levels.size === 0 || wall.levels.has(level);
}

/** The data that puts a new token on the same floor as another, or else on the level in view. */
export function levelFor(beside: TokenDocument.Implementation | undefined): { elevation?: number; level?: string } {
  const viewed: { id?: string } = Object(canvas && "level" in canvas && canvas.level);
  const level = beside ? levelOf(beside) : viewed.id;
  return { ...(beside && { elevation: beside._source.elevation }), ...(level && { level }) };
}
