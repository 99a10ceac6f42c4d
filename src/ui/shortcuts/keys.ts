import { WorldFight } from "../../world/world-fight.ts";
import { weaponsOf } from "../../rules/core/fight.ts";
import { isBoosting, setBoosting } from "../actions/boost.ts";
import { clickAction } from "../actions/click.ts";
import { declareEndTurn } from "../declared/declare.ts";
import { isDeclaring } from "../declared/outlook.ts";
import { t } from "../i18n.ts";
import { notify, notifyRefusal } from "../notices.ts";
import { ownActorInTurn, ownDefender } from "./own-actor.ts";

type Press = (fight: WorldFight, by: string, withShift: boolean) => unknown;

const attack: Press = (fight, by, ask) => {
  const fighter = fight.fighter(by);
  return clickAction({ by, ask, item: fighter && weaponsOf(fighter).find(({ equipped }) => equipped)?.id });
};

/** The sheet may be closed, so a notice says how the toggle stands. */
const boost: Press = (fight, by) => {
  if (!fight.rules.boost) return notifyRefusal({ reason: "not-in-ruleset" });
  setBoosting(by, !isBoosting(by));
  const name = fight.fighter(by)?.name ?? "";
  notify("info", t(isBoosting(by) ? "EMBATE.Shortcut.boostOn" : "EMBATE.Shortcut.boostOff", { name }));
};

function defendWith(way: string): Press {
  return (_fight, by, withShift) => clickAction({ by, action: "react", with: way, boost: withShift || undefined });
}

/** A narrator ends anyone's turn. The combat itself refuses a player any turn but her own. */
const endTurn: Press = (fight, by) => {
  const combat = fight.participant(by)?.combatant?.parent;
  if (!combat?.started) return notify("warn", t("EMBATE.Shortcut.noFight"));
  return isDeclaring() && !combat.combatant?.isOwner ? declareEndTurn(by) : combat.nextTurn();
};

/** Letters that Foundry binds only together with Control, if at all. */
const KEYS: Record<string, { key: string; press: Press; actor: () => string | undefined }> = {
  attack: { key: "KeyX", press: attack, actor: ownActorInTurn },
  boost: { key: "KeyB", press: boost, actor: ownActorInTurn },
  parry: { key: "KeyP", press: defendWith("parry"), actor: ownDefender },
  evasion: { key: "KeyO", press: defendWith("evasion"), actor: ownDefender },
  endTurn: { key: "KeyN", press: endTurn, actor: ownActorInTurn },
};

export function registerKeys(): void {
  for (const [name, { key, press, actor }] of Object.entries(KEYS)) {
    game.keybindings.register("embate", name, {
      name: `EMBATE.Shortcut.Key.${name}`,
      editable: [{ key }],
      reservedModifiers: ["Shift"],
      onDown({ isShift }) {
        const by = actor();
        if (by) press(new WorldFight(), by, isShift);
        return true;
      },
    });
  }
}
