import { locate } from "../../data/participants.ts";
import { combatantsOf, usesBoard } from "../../data/seats.ts";
import type { Side } from "../../rules/core/vocabulary.ts";
import { openBoard } from "../board/open-board.ts";
import { t } from "../i18n.ts";
import { describeRefusal, notify } from "../notices.ts";
import { combatFrom } from "../tracker/turns.ts";
import { arrivalFrom, type Arrival } from "./arrival.ts";
import { mayNarrate } from "./checks.ts";
import { COUNT_LIMITS, createCopies, isCopied, nameInFight, type Entrant } from "./copies.ts";
import { describeLimits } from "../typed-number.ts";

const MOST_COMBATANTS = 200;

interface FightRequest {
  /** World actors or their uuids, each alone or as `{ actor, count }`. */
  actors?: unknown;
  /** A fight on the board that they join late. */
  combat?: unknown;
  /** The NPCs that no player owns join hidden. */
  hidden?: unknown;
  /** The side and the place on the board at which all of them join. */
  side?: unknown;
  place?: unknown;
  /** In a new fight, copies of one NPC share an initiative. */
  grouped?: unknown;
}

/** A string is the reason why not. */
function entrantsFrom(given: unknown): Entrant[] | string {
  if (Array.isArray(given) && given.length > MOST_COMBATANTS)
    return t("EMBATE.Narrator.tooMany", { limit: MOST_COMBATANTS });
  const counts = new Map<Actor.Implementation, number>();
  for (const entry of [given ?? []].flat() as unknown[]) {
    const isCounted = typeof entry === "object" && entry !== null && "actor" in entry;
    const { actor: named, count = 1 }: { actor: unknown; count?: unknown } = isCounted ? entry : { actor: entry };
    const actor = locate(named instanceof Actor ? named.uuid : typeof named === "string" ? named : "")?.actor;
    if (!actor || actor.isToken) return describeRefusal({ reason: "missing" });
    if (typeof count !== "number" || !Number.isInteger(count) || count < 1 || count > COUNT_LIMITS.max) {
      return describeLimits(actor.name, COUNT_LIMITS);
    }
    counts.set(actor, isCopied(actor) ? (counts.get(actor) ?? 0) + count : 1);
  }
  return counts.size ? [...counts].map(([actor, count]) => ({ actor, count })) : t("EMBATE.Narrator.nobody");
}

export function obstacleTo(entrants: Entrant[], combat?: Combat.Implementation): string | null {
  if (combat && !usesBoard(combat)) return t("EMBATE.Narrator.needsToken");
  const total = entrants.reduce((sum, { count }) => sum + count, combat?.combatants.size ?? 0);
  if (total > MOST_COMBATANTS) return t("EMBATE.Narrator.tooMany", { limit: MOST_COMBATANTS });
  const busy = entrants.find(({ actor }) => {
    const fight = isCopied(actor) ? null : combatantsOf(actor)[0]?.parent;
    return fight && (fight === combat || fight.started);
  });
  return busy ? t("EMBATE.Narrator.busy", { name: busy.actor.name }) : null;
}

/** The side that its token would be on. */
function sideOf({ prototypeToken: { disposition } }: Actor.Implementation): Side {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "enemy";
}

export async function enlist(
  combat: Combat.Implementation,
  entrants: Entrant[],
  hidesNpcs = false,
  arrival: Arrival = {},
): Promise<void> {
  const individuals = entrants.filter(({ actor }) => !isCopied(actor));
  const copies = await createCopies(
    combat,
    entrants.filter(({ actor }) => isCopied(actor)),
  );
  const joined = await combat.createEmbeddedDocuments(
    "Combatant",
    [...individuals, ...copies].map(({ actor, side, place, hidden }) => ({
      actorId: actor.id,
      name: actor.type === "npc" ? nameInFight(actor) : "",
      hidden: hidden ?? (hidesNpcs && actor.type === "npc" && !actor.hasPlayerOwner),
      system: { side: side ?? sideOf(actor), place: place ?? "", ...arrival },
    })),
  );
  if (combat.started) await combat.rollInitiative(joined.map(({ id }) => id));
}

/** Activating a combat switches every tracker to it, so a fight that is running keeps the players' trackers. */
export async function showInTracker(combat: Combat.Implementation): Promise<void> {
  if (!game.combats.some(({ started, active }) => started && active)) await combat.activate();
  else if (ui.combat) {
    ui.combat.viewed = game.combats.get(combat.id ?? "") ?? null;
    await ui.combat.render();
  }
}

/** Sets up a fight on the board, ready for initiative, or adds latecomers to one. Null, with a notice, when refused. */
export async function startFight(request?: FightRequest): Promise<Combat.Implementation | null> {
  if (!mayNarrate()) return null;
  const ongoing = request?.combat ? combatFrom(request.combat) : undefined;
  const entrants = request?.combat && !ongoing ? describeRefusal({ reason: "missing" }) : entrantsFrom(request?.actors);
  const obstacle = typeof entrants === "string" ? entrants : obstacleTo(entrants, ongoing);
  if (obstacle) notify("warn", obstacle);
  if (obstacle || typeof entrants === "string") return null;
  const arrival = arrivalFrom(request);
  if (typeof arrival === "string") {
    notify("warn", arrival);
    return null;
  }
  const embate = { board: true, grouped: Boolean(request?.grouped) };
  const combat = ongoing ?? (await Combat.create({ scene: null, flags: { embate } }));
  if (!combat) return null;
  if (!ongoing) await showInTracker(combat);
  await enlist(combat, entrants, Boolean(request?.hidden), arrival);
  await openBoard(combat);
  return combat;
}
