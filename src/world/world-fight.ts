import { areAlike, quantityOf } from "../data/goods.ts";
import { locate, participantOf, type Participant } from "../data/participants.ts";
import { readFighter, readPlaceholder } from "../data/read-fighter.ts";
import { withSeatsIndexed } from "../data/seats.ts";
import { worldRules } from "../data/settings.ts";
import { footprintOf, type Footprint } from "../map/footprint.ts";
import { mapRange } from "../map/range.ts";
import type { RuleIndexes } from "../rules/abilities/gather.ts";
import { budgetOf, type Budget } from "../rules/core/budget.ts";
import { shareBody } from "../rules/core/copy.ts";
import type { GameEvent, Position } from "../rules/core/events.ts";
import type { Fight, Fighter, Handover, Moment, PlayedStep, Range } from "../rules/core/fight.ts";
import { distinct } from "../rules/core/plan.ts";
import { byRank } from "../rules/core/ranks.ts";
import { MAX_COUNT } from "../rules/core/vocabulary.ts";
import { boardZone } from "../rules/core/zones.ts";
import { effectBearers } from "./bearers.ts";
import { allSteps, locateFormer, refereedCard, waitingAttacks } from "./card-index.ts";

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
  readonly ruleIndex: RuleIndexes = new Map();
  card = "";
  events: GameEvent[] = [];
  waiting = waitingAttacks();
  /** What has been played on it, for the referee to store. */
  readonly steps: PlayedStep[] = [];
  readonly newCards = new Set<string>();
  readonly #participants = new Map<string, Participant | null>();
  readonly #fighters = new Map<string, Fighter>();
  readonly #bodies = new Map<Actor.Implementation, Fighter>();
  readonly #rosters = new Map<string, Fighter[]>();
  readonly #wound: (Moment & { combat: string }) | undefined;

  /** `wound` shows one combat at another turn than its tracker does. */
  constructor(wound?: Moment & { combat: string }) {
    this.#wound = wound;
  }

  /** Takes any uuid that `locate` does, or that a card has known a fighter by. */
  participant(uuid: string): Participant | null {
    if (!this.#participants.has(uuid)) this.#participants.set(uuid, this.#enlist(locate(uuid) ?? locateFormer(uuid)));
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
    return participant ? (this.#fighters.get(participant.id) ?? this.read(participant)) : undefined;
  }

  /** Also for an actor that `locate` cannot find, such as a compendium's. */
  read(participant: Participant): Fighter {
    const isWound = participant.combatant?.parent?.id === this.#wound?.combat;
    const fighter = readFighter(participant, this.rules, isWound ? this.#wound : undefined);
    const twin = this.#bodies.get(participant.actor);
    if (twin) shareBody(twin, fighter);
    else this.#bodies.set(participant.actor, fighter);
    this.#enlist(participant);
    this.#fighters.set(participant.id, fighter);
    return fighter;
  }

  #placeholder(combatant: Combatant.Implementation): Fighter {
    // Not even house rules are for it.
    this.ruleIndex.set(combatant.uuid, null);
    return readPlaceholder(combatant, combatant.parent?.id === this.#wound?.combat ? this.#wound : undefined);
  }

  /** With a placeholder for each combatant that has no actor, since the clock counts those too. */
  fightersIn(combat: string): Fighter[] {
    const read = (): Fighter[] =>
      (game.combats.get(combat)?.turns ?? []).flatMap((combatant) => {
        const participant = this.#enlist(participantOf(combatant));
        return participant ? (this.fighter(participant.id) ?? []) : this.#placeholder(combatant);
      });
    const fighters = this.#rosters.get(combat) ?? withSeatsIndexed(read);
    this.#rosters.set(combat, fighters);
    // Initiative may have been rolled on this fight since.
    return fighters.toSorted(byRank);
  }

  roster({ seat }: Fighter): Fighter[] {
    return seat ? this.fightersIn(seat.combat).filter(({ id }) => this.#fighters.has(id)) : [];
  }

  around(fighter: Fighter): Fighter[] {
    if (fighter.seat) return this.roster(fighter);
    const scene = this.participant(fighter.id)?.token?.parent ?? game.scenes.active;
    return distinct([...new Set(scene?.tokens.contents.flatMap(({ uuid }) => this.fighter(uuid) ?? []))]);
  }

  bearers(): Fighter[] {
    for (const { uuid } of effectBearers()) this.fighter(uuid);
    // An effect that has just been played is on a fighter, and not yet on its actor.
    return [...this.#bodies.values()];
  }

  /** Where a token is, or where a Move that has yet to be written puts it. */
  footprint(token: TokenDocument.Implementation): Footprint {
    let position: Position | undefined;
    for (const event of this.events) if (event.type === "position" && event.token === token.uuid) position = event.to;
    return footprintOf(token, position);
  }

  range(from: Fighter, to: Fighter): Range | null {
    const [a, b] = [this.participant(from.id), this.participant(to.id)];
    if (!a || !b) return null;
    const inOneFight = from.seat && from.seat.combat === to.seat?.combat;
    if (inOneFight && from.seat?.place && to.seat?.place) return { zone: boardZone(from.seat.place, to.seat.place) };
    const [first, second] = inOneFight ? [a.token, b.token] : (sharedScene(a, b) ?? []);
    if (first && second) return mapRange(this.rules, this.footprint(first), this.footprint(second));
    return inOneFight ? { zone: "out" } : null;
  }

  stacksFor({ giver, receiver, item, amount }: Handover): string[] {
    const given = this.participant(giver.id)?.actor.items.get(item.id);
    const held = this.participant(receiver.id)?.actor.items.contents ?? [];
    const stacks = held.filter((stack) => given && areAlike(given, stack) && quantityOf(stack) + amount <= MAX_COUNT);
    return stacks.flatMap(({ id }) => id ?? []);
  }

  history(card: string): GameEvent[] | undefined {
    return refereedCard(card)?.events;
  }

  timeline(): PlayedStep[] {
    return allSteps();
  }

  openCard(card?: string): void {
    this.card = card ?? this.newId();
    if (!card) this.newCards.add(this.card);
  }

  newId(): string {
    return foundry.utils.randomID();
  }

  keep(step: PlayedStep): void {
    this.steps.push(step);
  }
}

/** What an actor has left of this round: everything, outside combat. */
export function budgetOfActor(actor: Actor.Implementation): Budget {
  const fight = new WorldFight();
  const fighter = fight.fighter(actor.uuid) ?? fight.read({ id: actor.uuid, actor, token: null, combatant: null });
  return budgetOf(fight, fighter);
}
