// What a user writes for herself, with no referee: a declaration, its line, and its withdrawal.
import { currentRollMode } from "../compat/roll-mode.ts";
import { DECLARATION_LIMITS, type Declared } from "../data/declaration-data.ts";
import { isNewerWorld } from "../data/format.ts";
import { locate, publicName } from "../data/participants.ts";
import {
  actingIn,
  declarationAt,
  indexedDeclarations,
  isLinePublic,
  isOnItsWayOut,
  openDeclarations,
  type Declaration,
} from "../world/declarations.ts";
import { Interrupted, inTime, isFit } from "./line.ts";
import { refused, type Result } from "./result.ts";
import { withdraw } from "./withdrawals.ts";

async function write(work: () => Promise<Result>): Promise<Result> {
  if (isNewerWorld()) return refused({ reason: "newer-world" });
  if (!isFit()) return refused({ reason: "offline" });
  try {
    return await inTime(work());
  } catch (error) {
    if (error instanceof Interrupted) return refused({ reason: "pending" });
    throw error;
  }
}

export function storeDeclaration({ command, path }: Declared, line = ""): Promise<Result> {
  return write(async () => {
    if (openDeclarations().filter(({ author }) => author.isSelf).length >= DECLARATION_LIMITS.open)
      return refused({ reason: "too-many-declared", name: String(DECLARATION_LIMITS.open) });
    const participant = locate(actingIn(command));
    const combat = participant?.combatant?.parent;
    const message = await ChatMessage.implementation.create({
      type: "declaration",
      content: foundry.utils.escapeHTML(line),
      speaker: participant ? { alias: publicName(participant), actor: participant.actor.id } : {},
      whisper: game.users.filter((user) => user.isGM || user.isSelf).map(({ id }) => id),
      system: {
        // Stored data has no `undefined`.
        command: JSON.parse(JSON.stringify(command)) as Record<string, unknown>,
        path: path.map((position) => ({ ...position })),
        combat: combat?.started ? (combat.id ?? "") : "",
        mode: currentRollMode(),
        line,
      },
    });
    return message ? { ok: true, card: message.id } : refused({ reason: "cancelled" });
  });
}

export function storeLine({ id, data }: Declaration, line: string): Promise<Result> {
  return write(async () => {
    await data.parent.update({ content: foundry.utils.escapeHTML(line), system: { line } });
    // Its action was played while she typed.
    const late = declarationAt(id);
    if (late?.state === "played" && data.parent.whisper.length && isLinePublic(late))
      await data.parent.update({ whisper: [] });
    return { ok: true, card: id };
  });
}

/** A narrator may be playing it at this moment, so it is first withdrawn like any request. */
export function withdrawDeclaration({ id, data, state }: Declaration): Promise<Result> {
  return write(async () => {
    const mayBePlayed = state !== "declined" && game.users.activeGM;
    if ((mayBePlayed && !(await withdraw(id))) || declarationAt(id)?.state === "played")
      return refused({ reason: "already-played" });
    await data.parent.delete();
    return { ok: true, card: id };
  });
}

/** For withdrawals that a break has cut short. */
export async function finishWithdrawals(): Promise<void> {
  const left = indexedDeclarations().filter((each) => each.author.isSelf && isOnItsWayOut(each));
  for (const { data } of left) await data.parent.delete();
}
