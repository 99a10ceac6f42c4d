// What the narrator picks actors for.
import { damageTypes } from "../../data/content.ts";
import { combatantsOf } from "../../data/seats.ts";
import { ATTRIBUTES, MAX_HP, PROFICIENCIES } from "../../rules/core/vocabulary.ts";
import { MAX_XP } from "../../rules/heroes/growth.ts";
import { act, isTaken } from "../act.ts";
import { damageTypeName } from "../content-names.ts";
import { openForecast } from "../forecast/open-forecast.ts";
import { compareNames, t } from "../i18n.ts";
import { describeLimits, typedChange, typedNumber } from "../typed-number.ts";
import { arrivalChoices } from "./arrival.ts";
import { isCopied, type Entrant } from "./copies.ts";
import type { Task } from "./picker.ts";
import { startFight } from "./start-fight.ts";

const AMOUNT_LIMITS = { min: 1, max: MAX_HP };
const XP_LIMITS = { min: 1, max: MAX_XP };
const DIFFICULTY_LIMITS = { min: 0, max: 999 };

function worldActors(): Actor.Implementation[] {
  return game.actors.filter(({ type }) => type === "character" || type === "npc");
}

function actorsAndTokens(): Actor.Implementation[] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const unlinked = tokens.flatMap(({ actor }) => (actor?.isToken && !actor.type.includes(".") ? actor : []));
  return [...unlinked, ...worldActors()];
}

function isPlayed(actor: Actor.Implementation): boolean {
  return actor.type === "character" && actor.hasPlayerOwner;
}

function isControlled(actor: Actor.Implementation): boolean {
  return Boolean(canvas?.tokens?.controlled.some((token) => token.actor === actor));
}

function uuidsOf(entrants: Entrant[]): string[] {
  return entrants.map(({ actor }) => actor.uuid);
}

/** A proficiency item is asked for by its key, which is the same in every language, or else by its name. */
function testChoices(): Record<"value" | "label" | "group", string>[] {
  const items = worldActors().flatMap((actor) => (actor.type === "character" ? actor.items.contents : []));
  const named = new Map(
    items.flatMap((item) => (item.type === "proficiency" ? [[item.system.key || item.name, item.name]] : [])),
  );
  const [tests, checks] = [t("EMBATE.Narrator.attributeTest"), t("EMBATE.Narrator.proficiencyCheck")];
  return [
    ...ATTRIBUTES.map((value) => ({ value, label: t(`EMBATE.Attribute.${value}`), group: tests })),
    ...PROFICIENCIES.map((value) => ({ value, label: t(`EMBATE.Proficiency.${value}`), group: checks })),
    ...[...named].sort((a, b) => compareNames(a[1], b[1])).map(([value, label]) => ({ value, label, group: checks })),
  ];
}

function damageTypeChoices(): Record<"value" | "label", string>[] {
  const types = Object.keys(damageTypes()).map((value) => ({ value, label: damageTypeName(value) }));
  return [{ value: "", label: t("EMBATE.Narrator.untyped") }, ...types];
}

/** With a combat, the chosen join it late. */
export function fightTask(combat?: Combat.Implementation): Task {
  const isFighting = (actor: Actor.Implementation): boolean => {
    const fight = isCopied(actor) ? null : combatantsOf(actor)[0]?.parent;
    return Boolean(combat && fight === combat);
  };
  return {
    icon: combat ? "user-plus" : "hand-fist",
    verbs: [combat ? "join" : "fight"],
    candidates: () => worldActors().filter((actor) => !isFighting(actor)),
    isChosenAtFirst: (actor) => !combat && isPlayed(actor),
    isCounted: isCopied,
    fields: () => ({ mayHide: true, ...(combat ? arrivalChoices(combat) : { mayGroup: true }) }),
    async run({ entrants, field }) {
      const fight = await startFight({
        actors: entrants,
        combat,
        hidden: Boolean(field("hidden")),
        grouped: Boolean(field("grouped")),
        side: field("side") || undefined,
        place: field("place") || undefined,
      });
      if (fight) ui.combat?.activate();
      return Boolean(fight);
    },
  };
}

export const TASKS: Record<string, Task> = {
  fight: fightTask(),
  forecast: {
    icon: "chart-simple",
    verbs: ["forecast"],
    candidates: worldActors,
    isChosenAtFirst: isPlayed,
    isCounted: ({ type }) => type === "npc",
    async run({ entrants }) {
      void openForecast({ actors: entrants.flatMap(({ actor, count }) => Array.from({ length: count }, () => actor)) });
      return true;
    },
  },
  request: {
    icon: "dice",
    verbs: ["request"],
    candidates: () => worldActors().filter((actor) => actor.type === "character" || actor.hasPlayerOwner),
    isChosenAtFirst: isPlayed,
    fields: () => ({ tests: testChoices() }),
    async run({ entrants, field }) {
      const difficulty = field("difficulty").trim() ? typedNumber(field("difficulty"), DIFFICULTY_LIMITS) : undefined;
      if (difficulty === null) return describeLimits(t("EMBATE.Term.difficulty"), DIFFICULTY_LIMITS);
      return isTaken(await act({ do: "request", targets: uuidsOf(entrants), test: field("test"), difficulty }));
    },
  },
  hp: {
    icon: "heart-pulse",
    verbs: ["damage", "heal"],
    candidates: actorsAndTokens,
    isChosenAtFirst: isControlled,
    fields: () => ({ hasAmount: true, damageTypes: damageTypeChoices() }),
    async run({ entrants, field, verb }) {
      const change = typedChange(field("amount"));
      const amount = typedNumber(change === null ? field("amount") : String(Math.abs(change)), AMOUNT_LIMITS);
      if (amount === null) return describeLimits(t("EMBATE.Term.hp"), AMOUNT_LIMITS);
      const bySign = change === null ? verb : change > 0 ? "heal" : "damage";
      if (!bySign || (verb && verb !== bySign)) return t("EMBATE.Narrator.damageOrHeal", { amount });
      const targets = uuidsOf(entrants);
      if (bySign === "heal") return isTaken(await act({ do: "heal", targets, amount }));
      return isTaken(await act({ do: "damage", targets, amount, ...(field("type") && { type: field("type") }) }));
    },
  },
  rest: {
    icon: "campground",
    verbs: ["rest"],
    candidates: actorsAndTokens,
    isChosenAtFirst: isPlayed,
    run: async ({ entrants }) => isTaken(await act({ do: "rest", targets: uuidsOf(entrants) })),
  },
  experience: {
    icon: "star",
    verbs: ["experience"],
    candidates: () => worldActors().filter((actor) => actor.type === "character" || actor.hasPlayerOwner),
    isChosenAtFirst: isPlayed,
    fields: () => ({ hasExperience: true }),
    async run({ entrants, field }) {
      const amount = typedNumber(field("amount"), XP_LIMITS);
      if (amount === null) return describeLimits(t("EMBATE.Growth.xp"), XP_LIMITS);
      return isTaken(await act({ do: "experience", targets: uuidsOf(entrants), amount }));
    },
  },
};
