import { locate, participantOf, type Participant } from "../data/participants.ts";
import { readFighter } from "../data/read-fighter.ts";
import { worldRules } from "../data/settings.ts";
import { footprintOf } from "../map/footprint.ts";
import { mapRange } from "../map/range.ts";
import type { GameEvent } from "../rules/core/events.ts";
import type { Fight, Fighter, Range } from "../rules/core/fight.ts";
import { boardZone } from "../rules/core/zones.ts";
import { refereedCard, waitingAttacks } from "./card-index.ts";

function tokenIn(scene: Scene.Implementation, { actor, token }: Participant): TokenDocument.Implementation | undefined {
  if (token?.parent === scene) return token;
  return actor.isToken ? undefined : scene.tokens.find((each) => each.actorLink && each.actorId === actor.id);
}

/** Two tokens for two who are not in one fight. Leaving a token unnamed is no way round a check of reach. */
function sharedScene(a: Participant, b: Participant): (TokenDocument.Implementation | undefined)[] | undefined {
  const scenes = [b.token?.parent, a.token?.parent, game.scenes.active];
  return scenes
    .flatMap((scene) => (scene ? [[tokenIn(scene, a), tokenIn(scene, b)]] : []))
    .find((tokens) => tokens.every(Boolean));
}

/** The world at one moment, as the rules see it. Each fighter is read when first needed, so a big fight costs no more. */
export class WorldFight implements Fight {
  readonly rules = worldRules();
  card = "";
  events: GameEvent[] = [];
  waiting = waitingAttacks();
  readonly #participants = new Map<string, Participant | null>();
  readonly #fighters = new Map<string, Fighter>();

  constructor() {
    // A fighter's id changes as its actor gains or loses a second turn, but not while an attack waits for it.
    for (const who of new Set(this.waiting.map((attack) => attack.who))) {
      const target = locate(who);
      if (!target || target.id === who) continue;
      const waitedFor = { ...target, id: who };
      this.#participants.set(target.id, waitedFor).set(who, waitedFor);
    }
  }

  /** Takes any uuid that `locate` does. */
  participant(uuid: string): Participant | null {
    if (!this.#participants.has(uuid)) this.#participants.set(uuid, this.#enlist(locate(uuid)));
    return this.#participants.get(uuid) ?? null;
  }

  #enlist(participant: Participant | null): Participant | null {
    if (!participant) return null;
    const known = this.#participants.get(participant.id) ?? participant;
    this.#participants.set(participant.id, known);
    return known;
  }

  fighter(uuid: string): Fighter | undefined {
    const participant = this.participant(uuid);
    if (!participant) return undefined;
    if (!this.#fighters.has(participant.id)) this.#fighters.set(participant.id, readFighter(participant));
    return this.#fighters.get(participant.id);
  }

  /** From the top of the order. */
  fightersIn(combat: Combat.Implementation): Fighter[] {
    return combat.turns.flatMap((combatant) => {
      const participant = this.#enlist(participantOf(combatant));
      return (participant && this.fighter(participant.id)) ?? [];
    });
  }

  roster({ seat }: Fighter): Fighter[] {
    const combat = seat && game.combats.get(seat.combat);
    return combat ? this.fightersIn(combat) : [];
  }

  range(from: Fighter, to: Fighter): Range | null {
    const [a, b] = [this.participant(from.id), this.participant(to.id)];
    if (!a || !b) return null;
    const inOneFight = from.seat && from.seat.combat === to.seat?.combat;
    if (inOneFight && from.seat?.place && to.seat?.place) return { zone: boardZone(from.seat.place, to.seat.place) };
    const [first, second] = inOneFight ? [a.token, b.token] : (sharedScene(a, b) ?? []);
    if (first && second) return mapRange(this.rules, footprintOf(first), footprintOf(second));
    return inOneFight ? { zone: "out" } : null;
  }

  history(card: string): GameEvent[] | undefined {
    return refereedCard(card)?.events;
  }
}
