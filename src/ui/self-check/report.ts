import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { runChecks, type Finding } from "./checks.ts";

export interface SelfCheck {
  ok: boolean;
  /** Plain text for a bug report. It holds nothing of the world but its settings and modules. */
  report: string;
}

let running: Promise<SelfCheck> | undefined;

export function isChecking(): boolean {
  return running !== undefined;
}

function surroundings(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Embate ${game.system.version} · Foundry ${game.version} · ${game.i18n.lang} · ${game.settings.get("embate", "ruleset")}`,
    navigator.userAgent,
    t("EMBATE.SelfCheck.modules", { modules: modules.join(", ") || "—" }),
  ];
}

function lineOf({ check, error }: Finding): string {
  // A stack trace names the server, which a public bug report should not.
  return error ? `✗ ${check}\n${error.replaceAll(location.origin, "").replace(/^/gm, "    ")}` : `✓ ${check}`;
}

async function run(): Promise<SelfCheck> {
  const findings: Finding[] = [];
  await runChecks((finding) => findings.push(finding));
  const failed = findings.filter(({ error }) => error).length;
  const summary = t("EMBATE.SelfCheck.summary", { passed: findings.length - failed, failed });
  return { ok: !failed, report: [summary, ...surroundings(), "", ...findings.map(lineOf)].join("\n") };
}

/** Null for a player. A second call joins the run in progress. */
export async function selfCheck(): Promise<SelfCheck | null> {
  return mayNarrate() ? (running ??= run().finally(() => (running = undefined))) : null;
}
