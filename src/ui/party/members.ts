import { compareNames } from "../i18n.ts";

/** The characters that players own or, until there is one, all that this user may see. */
export function partyMembers(): Actor.Implementation[] {
  const characters = game.actors.filter(({ type }) => type === "character");
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const members = played.length ? played : characters.filter(({ visible }) => visible);
  return members.sort((a, b) => compareNames(a.name, b.name));
}
