// Whom a key or a link acts for.
import { locate } from "../../data/participants.ts";
import { t } from "../i18n.ts";
import { notify } from "../notices.ts";

function selectedTokens(): string[] {
  return canvas?.ready ? (canvas.tokens?.controlled.map(({ document }) => document.uuid) ?? []) : [];
}

/** The selected token; else the user's character; else her combatant whose turn it is; else the only actor she owns. */
export function ownActor(): string | undefined {
  const owned = game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
  const options = [
    ...selectedTokens(),
    game.user.character?.uuid,
    game.combat?.combatant?.uuid,
    owned.length === 1 ? owned[0]?.uuid : undefined,
  ];
  const found = options.find((uuid) => uuid && locate(uuid)?.actor.isOwner);
  if (!found) notify("warn", t("EMBATE.Shortcut.noActor"));
  return found;
}
