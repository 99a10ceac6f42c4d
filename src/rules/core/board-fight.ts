import type { RuleIndexes } from "../abilities/gather.ts";
import { adoptRules, type ReleasedRules } from "../content/released-rules.ts";
import type { Rules } from "../content/rulesets.ts";
import type { GameEvent } from "./events.ts";
import type { Fight, Fighter, PlayedStep, Range, Seat, WaitingAttack } from "./fight.ts";
import { byRank } from "./ranks.ts";
import { nothingSpent } from "./spent.ts";
import { PROFICIENCIES, recordOf } from "./vocabulary.ts";
import { boardZone, startingPlace } from "./zones.ts";

type Essentials = Pick<Fighter, "id" | "side" | "attributes" | "hp">;

/** A fighter at its side's starting place, in a combat that has not begun. */
export function createFighter(data: Essentials & Partial<Fighter>): Fighter & { seat: Seat } {
  const { id, side, hp } = data;
  return {
    name: id,
    maxHp: hp,
    maxAp: 3,
    proficiencies: recordOf(PROFICIENCIES, () => 6),
    reaction: "never",
    statuses: { hidden: false, prone: false },
    items: [],
    bonuses: [],
    timed: [],
    ...data,
    seat: data.seat ?? {
      id,
      combat: "",
      round: 0,
      hasTurn: false,
      spent: nothingSpent(),
      rank: null,
      place: startingPlace(side),
    },
  };
}

/** A fight on the board that lives in memory alone, and keeps no history: for forecasts. */
export class MemoryFight implements Fight {
  readonly rules: Rules;
  /** From the top of the order. */
  readonly fighters: Fighter[];
  readonly ruleIndex: RuleIndexes;
  events: GameEvent[] = [];
  waiting: WaitingAttack[] = [];
  /** Whether the caller has named the next card, by setting `card`. */
  #isNamed = false;
  #card = "";
  #ids = 0;

  constructor(rules: Rules, fighters: Fighter[], ruleIndex: RuleIndexes = new Map()) {
    this.rules = rules;
    this.fighters = fighters;
    this.ruleIndex = ruleIndex;
  }

  get card(): string {
    return this.#card;
  }

  set card(id: string) {
    this.#card = id;
    this.#isNamed = id !== "";
  }

  fighter(id: string): Fighter | undefined {
    return this.fighters.find((fighter) => fighter.id === id);
  }

  roster(_fighter?: Fighter): Fighter[] {
    return this.fighters;
  }

  fightersIn(_combat: string): Fighter[] {
    return this.roster();
  }

  around(fighter: Fighter): Fighter[] {
    return this.roster(fighter);
  }

  bearers(): Fighter[] {
    return this.fighters;
  }

  range(from: Fighter, to: Fighter): Range | null {
    return from.seat?.place && to.seat?.place ? { zone: boardZone(from.seat.place, to.seat.place) } : null;
  }

  history(_card: string): GameEvent[] | undefined {
    return undefined;
  }

  timeline(): PlayedStep[] {
    return [];
  }

  openCard(card?: string): void {
    this.#card = card ?? (this.#isNamed ? this.#card : this.newId());
    this.#isNamed = false;
  }

  newId(): string {
    return `#${++this.#ids}`;
  }
}

/** The same with its cards, so that they can be undone and adjusted: for bots and tests. */
export class BoardFight extends MemoryFight {
  /** For cards that were played elsewhere: their events, by id. `history` gives any card's. */
  readonly cards = new Map<string, GameEvent[]>();
  #steps: PlayedStep[] = [];
  readonly #played = new Map<string, GameEvent[]>();

  constructor(rules: ReleasedRules, fighters: Fighter[]) {
    super(adoptRules(rules), fighters);
  }

  /** With no fighter named, the caller's own list. */
  override roster(fighter?: Fighter): Fighter[] {
    return fighter ? this.fightersIn() : this.fighters;
  }

  /** By rank, and as they were given among those with none. */
  override fightersIn(): Fighter[] {
    return this.fighters.toSorted(byRank);
  }

  override history(card: string): GameEvent[] | undefined {
    return this.#played.get(card) ?? this.cards.get(card);
  }

  override timeline(): PlayedStep[] {
    return this.#steps;
  }

  override openCard(card?: string): void {
    super.openCard(card);
    if (card !== undefined) {
      const given = !this.#played.has(card) && this.cards.get(card);
      if (given) this.keep({ card, events: given });
    } else if (this.#played.delete(this.card)) {
      // A name that is used again stands for the new card alone.
      this.#steps = this.#steps.filter((step) => step.card !== this.card);
    }
  }

  /** Also clear of the ids on fighters that come from another fight. */
  override newId(): string {
    const isTaken = (id: string): boolean =>
      this.history(id) !== undefined ||
      this.fighters.some(({ timed, conditions = [] }) => [...timed, ...conditions].some((each) => each.id === id));
    let id;
    do id = super.newId();
    while (isTaken(id));
    return id;
  }

  keep(step: PlayedStep): void {
    const { card, events } = step;
    if (card === null) return;
    const all = [...(this.#played.get(card) ?? []), ...events];
    this.#steps.push(step);
    this.#played.set(card, all);
  }
}
