// A condition that runs out has no card: one for each would flood the chat, and stand in the way of Undo.
import { locate, publicName } from "../../data/participants.ts";
import { timerOf } from "../../data/timers.ts";
import { conditionName } from "../content-names.ts";
import { compareNames, t } from "../i18n.ts";
import { notify } from "../notices.ts";
import { seesParticipant } from "../secrets.ts";

/** Those that end as one turn begins are written one by one, and share a notice. */
const GATHER_MS = 300;

const untold = new Set<string>();

function tell(): void {
  notify("info", t("EMBATE.RanOut.notice", { list: [...untold].join("; ") }));
  untold.clear();
}

/** Tells the bearer's owners, the narrators, and whoever gave it. */
export function noteRanOut(effect: ActiveEffect.Implementation, changed: ActiveEffect.UpdateData): void {
  const { parent: actor } = effect;
  const { status, source, disabled } = timerOf(effect) ?? {};
  const hasJustEnded = foundry.utils.getProperty(changed, "flags.embate.timer.ended") === true;
  if (!hasJustEnded || !status || disabled || !(actor instanceof Actor) || actor.statuses.has(status)) return;
  const bearer = locate(actor.uuid);
  const isConcerned = actor.isOwner || Boolean(source && locate(source)?.actor.isOwner);
  if (!bearer || !isConcerned || !seesParticipant(bearer)) return;
  if (!untold.size) setTimeout(tell, GATHER_MS);
  untold.add(`${conditionName(status)} (${publicName(bearer)})`);
}

/** For the sheet: each condition that ran out in this fight and has not come back, with its latest end. */
export function ranOutLines(actor: Actor.Implementation): string[] {
  const ends = new Map<string, number>();
  for (const effect of actor.effects) {
    const { ended, status, start, rounds = 0 } = timerOf(effect) ?? {};
    if (!ended || !status || !start || actor.statuses.has(status)) continue;
    ends.set(status, Math.max(ends.get(status) ?? 0, start.round + rounds));
  }
  return [...ends]
    .map(([status, round]) => t("EMBATE.RanOut.line", { name: conditionName(status), round }))
    .sort(compareNames);
}
