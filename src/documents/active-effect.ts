import { iconNeedsTemporary } from "../compat/effects.ts";
import { isStaleDown } from "../data/down.ts";
import { combatantOf } from "../data/seats.ts";
import { repeatsACondition, timerOf, trackerClock } from "../data/timers.ts";
import { startAt } from "../rules/core/clock.ts";

export class EmbateActiveEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** An item's effects, like its bonuses, count only while it is equipped and there is any of it left. */
  override get isSuppressed(): boolean {
    const { equipped, quantity }: { equipped?: boolean; quantity?: number } = Object(this.parent?.system);
    return equipped === false || quantity === 0 || isStaleDown(this) || repeatsACondition(this) || super.isSuppressed;
  }

  override get isTemporary(): boolean {
    return (iconNeedsTemporary() && Boolean(timerOf(this))) || super.isTemporary;
  }

  /** A timed effect that has ended begins a new count when someone switches it back on. */
  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changed] = args;
    const [timer, actor] = [timerOf(this), this.parent];
    const isRewind = foundry.utils.getProperty(changed, "flags.embate.timer.ended") === false;
    if (changed.disabled !== false || !timer?.ended || isRewind || actor?.documentName !== "Actor") return;
    const combat = combatantOf(actor)?.parent;
    const start = combat ? startAt(trackerClock(combat)) : null;
    foundry.utils.setProperty(changed, "flags.embate.timer", { ended: false, disabled: false, start });
    if (timer.status) changed.statuses = [...new Set([...this.statuses, timer.status])];
  }
}
