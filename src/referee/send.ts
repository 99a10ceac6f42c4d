// The sender's side: every button and macro, a narrator's too, comes through here.
import { currentRollMode, type RollMode } from "../compat/roll-mode.ts";
import type { Command } from "../rules/core/commands.ts";
import { isRefusal } from "../rules/core/plan.ts";
import { clamp } from "../rules/core/vocabulary.ts";
import { broadcast, listen, refused, type Result } from "./channel.ts";
import { judge } from "../world/judge.ts";
import { cardOfRequest, refereedCard } from "../world/card-index.ts";
import { perform } from "./perform.ts";
import { isCancelled } from "./pre-action.ts";
import { validate } from "./validate.ts";
import { WorldFight } from "../world/world-fight.ts";
import { isNewerWorld } from "../data/format.ts";

export type { Result };

const RETRY_MS = 1500;
const GIVE_UP_MS = 35_000;

/** By request id. */
const awaited = new Map<string, (result: Result) => void>();
/** By the command's text: the same command sent again before its answer is the same request. */
const inFlight = new Map<string, Promise<Result>>();

/** A request whose card exists has happened, whether or not its answer came. */
function unanswered(id: string, reason: "no-narrator" | "no-answer"): Result {
  const card = cardOfRequest(game.user.id, id);
  return card ? { ok: true, card } : refused({ reason });
}

function ask(command: Command, mode: RollMode): Promise<Result> {
  const request = { id: foundry.utils.randomID(), command, mode };
  const deadline = Date.now() + GIVE_UP_MS;
  return new Promise((resolve) => {
    const retry = setInterval(() => {
      if (Date.now() < deadline) broadcast("request", request);
      else awaited.get(request.id)?.(unanswered(request.id, "no-answer"));
    }, RETRY_MS);
    awaited.set(request.id, (result) => {
      clearInterval(retry);
      awaited.delete(request.id);
      resolve(result);
    });
    broadcast("request", request);
  });
}

/** With no narrator online, a roll that changes nothing is made here, and anything else is refused. */
async function rollAlone(command: Command, mode: RollMode): Promise<Result> {
  const fight = new WorldFight();
  const judgement = judge(fight, command, game.user);
  if (judgement.refusal || !judgement.plan.harmless) return refused(judgement.refusal ?? { reason: "no-narrator" });
  const origin = { id: foundry.utils.randomID(), sender: game.user.id, mode };
  return (await perform(fight, judgement.order, judgement.plan, origin)) ?? refused({ reason: "failed" });
}

export async function send(payload: unknown, mode: RollMode = currentRollMode()): Promise<Result> {
  if (isNewerWorld()) return refused({ reason: "newer-world" });
  const command = validate(payload);
  if (isRefusal(command)) return refused(command);
  const text = JSON.stringify(command);
  const earlier = inFlight.get(text);
  if (earlier) return earlier;
  if (isCancelled(command, game.user)) return refused({ reason: "cancelled" });
  const result = (game.users.activeGM ? ask(structuredClone(command), mode) : rollAlone(command, mode)).finally(() =>
    inFlight.delete(text),
  );
  inFlight.set(text, result);
  return result;
}

export function listenForAnswers(): void {
  listen("answer", ({ id, to, result }) => to === game.user.id && awaited.get(id)?.(result));
  Hooks.on("userConnected", () => {
    if (!game.users.activeGM) for (const [id, resolve] of awaited) resolve(unanswered(id, "no-narrator"));
  });
}

/** Fires `embate.action` on this client once for each step, when its writes are made. */
export function reportActions(since: number): void {
  let reported = since;
  listen("played", ({ card, serial }) => {
    const step = refereedCard(card)?.steps.find((each) => each.serial === serial);
    if (!step || serial <= reported) return;
    reported = serial;
    Hooks.callAll("embate.action", { card, user: step.sender, events: structuredClone(step.events) });
  });
}

/** A typed `+2` or `-2`. False when it was not made. */
export async function changeHitPoints(actor: Actor.Implementation, by: number): Promise<boolean> {
  const { value, max } = actor.system.hp;
  await actor.update({ system: { hp: { value: clamp(value + by, 0, max) } } });
  return true;
}
