// The shield and the resources on an actor's sheet.
import { resourceTypes } from "../../data/content.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";

interface PoolRow {
  label: string;
  /** `total` is the number after effects, when they have changed it. */
  value?: { path: string; stored: number; total?: string };
  max?: { path: string; stored: number; label: string; total: string };
}

function totalOf(now: number, stored: number): string {
  return now === stored ? "" : String(now);
}

/** Those that the actor has go in the sheet's header. The rest wait in a tab, to be given a number. */
export function resourceRows({ system }: Actor.Implementation): Record<"held" | "unused", PoolRow[]> {
  const rows: Record<"held" | "unused", PoolRow[]> = { held: [], unused: [] };
  const ownShield = system._source.hp.shield;
  const shield = { path: "system.hp.shield", stored: ownShield, total: totalOf(system.hp.shield, ownShield) };
  rows[system.hp.shield || ownShield ? "held" : "unused"].push({ label: t("EMBATE.Term.shield"), value: shield });
  for (const key of Object.keys(resourceTypes())) {
    const [path, label] = [`system.resources.${key}`, resourceName(key)];
    const now = system.resources[key] ?? { value: 0, max: 0 };
    const stored = system._source.resources[key]?.max ?? 0;
    const maxLabel = t("EMBATE.Sheet.maxOf", { name: label });
    const max = { path: `${path}.max`, stored, label: maxLabel, total: totalOf(now.max, stored) };
    if (now.max) rows.held.push({ label, value: { path: `${path}.value`, stored: now.value }, max });
    else rows.unused.push({ label: maxLabel, max });
  }
  return rows;
}
