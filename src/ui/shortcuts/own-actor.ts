// Whom a key or a link acts for.
import { locate } from "../../data/participants.ts";
import { visibleWaiting } from "../cards/visibility.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";

function selectedTokens(): string[] {
  return canvas?.ready ? (canvas.tokens?.controlled.map(({ document }) => document.uuid) ?? []) : [];
}

function firstOwned(uuids: (string | undefined)[]): string | undefined {
  return uuids.find((uuid) => uuid && locate(uuid)?.actor.isOwner);
}

/** The selected token; else the user's character; else her combatant whose turn it is; else the only actor she owns. */
export function ownActor(): string | undefined {
  const owned = game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
  const found = firstOwned([
    ...selectedTokens(),
    game.user.character?.uuid,
    game.combat?.combatant?.uuid,
    owned.length === 1 ? owned[0]?.uuid : undefined,
  ]);
  if (!found) notify("warn", t("EMBATE.Shortcut.noActor"));
  return found;
}

/** For what is done on one's turn: whichever of the user's fighters has it comes before her character. */
export function ownActorInTurn(): string | undefined {
  return firstOwned([...selectedTokens(), game.combat?.combatant?.uuid]) ?? ownActor();
}

/** The user's fighter that an attack waits for, a selected one first. A narrator answers for a player's only if it is selected. */
export function ownDefender(): string | undefined {
  const awaited = visibleWaiting().map(({ who }) => who);
  const selected = selectedTokens().filter((uuid) => awaited.includes(locate(uuid)?.id ?? ""));
  const others = awaited.filter((id) => !game.user.isGM || !locate(id)?.actor.hasPlayerOwner);
  return firstOwned([...selected, ...others]) ?? ownActor();
}
