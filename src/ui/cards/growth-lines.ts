// What an award of experience gave, in a line for each hero.
import type { GameEvent } from "../../rules/core/events.ts";
import type { Advance } from "../../rules/heroes/growth.ts";
import { signed, t } from "../i18n.ts";
import { describeChange } from "./change-lines.ts";
import type { Visibility } from "./visibility.ts";

/** The hit points and the attribute points of some levels together. */
export function describeGains(advances: Advance[]): string[] {
  const labels = { hp: "EMBATE.Growth.maxHp", points: "EMBATE.Growth.points" };
  return (["hp", "points"] as const).flatMap((gain) => {
    const sum = advances.reduce((total, advance) => total + advance[gain], 0);
    return sum ? `${t(labels[gain])} ${signed(sum)}` : [];
  });
}

export function growthLines(events: GameEvent[], { name, numbers }: Visibility): string[] {
  const awards = events.filter((event) => event.type === "xp").filter(({ who, by }) => by > 0 && numbers(who));
  return awards.map((award) => {
    const own = events.filter((event) => "on" in event && event.on && event.who === award.who);
    const levels = own.filter((event) => event.type === "level");
    const parts = [
      ...[award, ...levels.slice(-1)].map((change) => describeChange(change, true)),
      ...describeGains(levels.map(({ advance }) => advance)),
      ...own.filter((event) => event.type === "granted").map((item) => item.name),
    ];
    return `${name(award.who)}: ${parts.join(" · ")}`;
  });
}
