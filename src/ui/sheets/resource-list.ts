// The shield and the resources on an actor's sheet.
import { resourceTypes } from "../../data/content.ts";
import { resourceName } from "../content-names.ts";
import { t } from "../i18n.ts";

interface PoolRow {
  label: string;
  value?: { path: string; stored: number };
  /** `total` is the maximum after effects, when they have changed it. */
  max?: { path: string; stored: number; label: string; total: number | false };
}

/** Those that the actor has go in the sheet's header. The rest wait in a tab, to be given a number. */
export function resourceRows({ system }: Actor.Implementation): Record<"held" | "unused", PoolRow[]> {
  const rows: Record<"held" | "unused", PoolRow[]> = { held: [], unused: [] };
  const shield = { path: "system.hp.shield", stored: system._source.hp.shield };
  rows[system.hp.shield ? "held" : "unused"].push({ label: t("EMBATE.Term.shield"), value: shield });
  for (const key of Object.keys(resourceTypes())) {
    const [path, label] = [`system.resources.${key}`, resourceName(key)];
    const now = system.resources[key] ?? { value: 0, max: 0 };
    const stored = system._source.resources[key]?.max ?? 0;
    const maxLabel = t("EMBATE.Sheet.maxOf", { name: label });
    const max = { path: `${path}.max`, stored, label: maxLabel, total: now.max !== stored && now.max };
    if (now.max) rows.held.push({ label, value: { path: `${path}.value`, stored: now.value }, max });
    else rows.unused.push({ label: maxLabel, max });
  }
  return rows;
}
