// How a click becomes a command, for sheets, the hotbar, links and keys alike.
import type { Result } from "../../referee/send.ts";
import { countedSeat, itemOf, type Fighter } from "../../rules/core/fight.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { act, preview } from "../act.ts";
import { openBoard } from "../board/open-board.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { chooseAttack } from "../defend/defend-window.ts";
import { mustChoose } from "../defend/waiting.ts";
import { t } from "../i18n.ts";
import { notify, notifyRefusal } from "../notices.ts";
import { ActionDialog } from "./action-dialog.ts";
import { isArea, isForSelf, wrongSideWarnings } from "./aim.ts";
import { setBoosting } from "./boost.ts";
import { weaponsToDisarm } from "./candidates.ts";
import { CLICK_ACTIONS, fightOfClick, intentOf, type ActorCommand, type Click } from "./intent.ts";
import { testChoices } from "./prompts.ts";

function refuse(refusal: Refusal): Result {
  notifyRefusal(refusal);
  return { ok: false, ...refusal };
}

function needsDialog(fight: WorldFight, fighter: Fighter, click: Click, command: ActorCommand): boolean {
  if (click.ask || click.action === "changeWeapon" || command.do === "spend") return true;
  if (wrongSideWarnings(fight, fighter, command).length) return true;
  if (command.do === "use") {
    const item = itemOf(fighter, command.item);
    return click.action === "cast" || isArea(fight, item) || (!command.targets?.length && !isForSelf(fight, item));
  }
  if (command.do !== "feint") return false;
  const target = fight.fighter(command.targets?.[0] ?? "");
  if (command.with !== "disarm") return !target;
  if (!fight.rules.disarm) return game.user.isGM || !target;
  return !target || weaponsToDisarm(fight, target.id).length > 1;
}

function nameOf(fighter: Fighter, click: Click, command: ActorCommand): string {
  const labelOf = (test: string): string => testChoices(fighter).find(({ value }) => value === test)?.label ?? test;
  if (command.do === "test") return labelOf(command.test);
  if (command.do === "feint") return labelOf(command.with);
  if (command.do === "react") return t("EMBATE.Action.Name.defend");
  if (command.do === "equip") return t("EMBATE.Action.Name.changeWeapon");
  if (click.action && click.action !== "use") return t(`EMBATE.Action.Name.${click.action}`);
  return itemOf(fighter, click.item)?.name ?? t("EMBATE.Term.unarmed");
}

/** What has no price, or none outside a running fight, is written directly and needs no narrator. */
export function isFreeToEquip(fighter: Fighter, item = "", fight = new WorldFight()): boolean {
  const equipped = !itemOf(fighter, item)?.equipped;
  return !countedSeat(fighter) || !preview({ do: "equip", by: fighter.id, item, equipped }, fight).price;
}

/** Resolves with the command's result, or with null if none was sent. A macro declares only if it asks to. */
export async function clickAction(click: Click, mayDeclare = true): Promise<Result | null> {
  if (typeof click?.by !== "string") return refuse({ reason: "malformed", name: "by" });
  if (click.action && !isOneOf(CLICK_ACTIONS, click.action)) return refuse({ reason: "malformed", name: "action" });
  const fight = mayDeclare ? fightOfClick(new WorldFight(), click) : new WorldFight();
  const [fighter, actor] = [fight.fighter(click.by), fight.participant(click.by)?.actor];
  if (!fighter || !actor) return refuse({ reason: "missing" });
  if (!actor.isOwner) return refuse({ reason: "not-owner" });
  const command = intentOf(fight, fighter, click);
  if (typeof command === "string") {
    notify("warn", command);
    return null;
  }
  // A macro's Defend answers the oldest attack. A user's lets her choose.
  if (command.do === "react" && mayDeclare && mustChoose(click.by)) {
    await chooseAttack(click.by, command.with, command.boost);
    return null;
  }
  const { refusal } = preview(command, fight);
  if (refusal?.reason === "missing" || (refusal?.reason === "bad-formula" && click.action !== "cast"))
    return refuse(refusal);
  if (command.do === "equip" && click.action === "equip" && isFreeToEquip(fighter, command.item, fight)) {
    await actor.items.get(command.item)?.update({ system: { equipped: command.equipped } });
    return null;
  }
  const combat = fight.participant(click.by)?.combatant?.parent;
  if (command.do === "move" && combat && fighter.seat?.place && fight.rules.zones) {
    await openBoard(combat);
    return null;
  }
  const title = `${fighter.name}: ${nameOf(fighter, click, command)}`;
  const result = await (needsDialog(fight, fighter, click, command)
    ? ActionDialog.open({ title, start: command, anySpell: click.action === "cast", mayDeclare })
    : (mayDeclare ? actOrDeclare : act)(command));
  if (result?.ok && command.do === "use" && command.boost) setBoosting(click.by, false);
  // The button only pays for the Move, and the token's steps are then added to it.
  const isOnMap = !fighter.seat?.place && fight.participant(click.by)?.token;
  if (result?.ok && command.do === "move" && isOnMap) notify("info", t("EMBATE.Action.moveToken"));
  return result;
}
