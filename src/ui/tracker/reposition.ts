// "Reposition for free" is a flag on a narrator's user. It lasts until the end of the fight in which it was switched on.
import { isRepositioning } from "../../world/free-moves.ts";
import { noteFightChange } from "../live.ts";

export async function toggleRepositioning(combat: Combat.Implementation): Promise<void> {
  await game.user.update({
    flags: { embate: { reposition: !isRepositioning(game.user), repositionIn: combat.id ?? "" } },
  });
}

/** A macro sets the flag alone, so the fight is added here. */
function noteFight(changed: User.UpdateData): void {
  const given = (flag: string): unknown => foundry.utils.getProperty(changed, `flags.embate.${flag}`);
  if (!given("reposition") || given("repositionIn")) return;
  const combat = game.combat ?? game.combats.find(({ started }) => started);
  foundry.utils.setProperty(changed, "flags.embate.repositionIn", combat?.id ?? "");
}

function switchOffAfterFight(ended?: Combat.Implementation): void {
  const id = game.user.getFlag("embate", "repositionIn") ?? "";
  const goesOn = game.combats.has(id) && id !== ended?.id;
  if (isRepositioning(game.user) && !goesOn) void game.user.setFlag("embate", "reposition", false);
}

export function registerRepositioning(): void {
  Hooks.on("preUpdateUser", (_user, changed) => noteFight(changed));
  Hooks.on("updateUser", (user, changed) => {
    if (user.isSelf && foundry.utils.hasProperty(changed, "flags.embate.reposition")) noteFightChange();
  });
  Hooks.on("deleteCombat", (combat) => switchOffAfterFight(combat));
  // The fight may have ended while this narrator was offline.
  Hooks.once("ready", () => switchOffAfterFight());
}
