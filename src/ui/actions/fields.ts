// A dialog's questions. Asking one both adds its field and returns its answer, so the form and the command agree.
import { t } from "../i18n.ts";
import { describeLimits, typedAmount, type Limits } from "../typed-number.ts";

export interface Choice {
  value: string;
  label: string;
  note?: string;
}

export interface Field {
  kind: "number" | "text" | "check" | "select" | "radio" | "checkbox";
  name: string;
  label: string;
  value?: string | boolean;
  choices?: (Choice & { chosen: boolean })[];
  problem?: string;
}

interface TargetQuestion {
  options: Choice[];
  many: boolean;
  initial: string[];
  /** What they are chosen for. Those chosen for another purpose give way to `initial`. */
  purpose: "help" | "harm";
  /** Choosing nobody is a problem. */
  required?: boolean;
}

export class Questions {
  readonly fields: Field[] = [];
  readonly #answers: FormData | null;

  /** With no answers yet, each question gives its initial one. */
  constructor(answers: FormData | null) {
    this.#answers = answers;
  }

  #typed(name: string): string | undefined {
    const value = this.#answers?.get(name);
    return typeof value === "string" ? value : undefined;
  }

  /** Undefined when blank, or when wrong: the field then holds the problem. */
  number(name: string, key: string, limits: Limits, initial?: number): number | undefined {
    const [label, value] = [t(key), this.#typed(name) ?? String(initial ?? "")];
    const number = typedAmount(value, initial ?? 0, limits) ?? undefined;
    const problem = value.trim() && number === undefined ? describeLimits(label, limits) : undefined;
    this.fields.push({ kind: "number", name, label, value, problem });
    return number;
  }

  text(name: string, key: string): string | undefined {
    const value = this.#typed(name) ?? "";
    this.fields.push({ kind: "text", name, label: t(key), value });
    return value.trim() || undefined;
  }

  check(name: string, key: string, initial = false): true | undefined {
    const value = this.#answers ? this.#answers.has(name) : initial;
    this.fields.push({ kind: "check", name, label: t(key), value });
    return value || undefined;
  }

  /** Undefined for the choice with a blank value. */
  select(name: string, key: string, options: Choice[], initial?: string): string | undefined {
    const wanted = this.#typed(name) ?? initial;
    const chosen = options.find(({ value }) => value === wanted) ?? options[0];
    const choices = options.map((option) => ({ ...option, chosen: option === chosen }));
    this.fields.push({ kind: "select", name, label: t(key), choices });
    return chosen?.value || undefined;
  }

  targets({ options, many, initial, purpose, required }: TargetQuestion): string[] {
    const answered = this.#typed("purpose") === purpose ? this.#answers?.getAll("targets") : undefined;
    const wanted: unknown[] = (answered ?? initial).slice(0, many ? undefined : 1);
    const picked = options.filter(({ value }) => wanted.includes(value));
    const chosen = picked.length ? picked : options.filter(({ value }) => !value);
    const targets = chosen.map(({ value }) => value).filter(Boolean);
    this.fields.push({
      kind: many ? "checkbox" : "radio",
      name: "targets",
      label: t("EMBATE.Action.target"),
      value: purpose,
      choices: options.map((option) => ({
        value: option.value,
        label: option.label,
        note: option.note,
        chosen: chosen.includes(option),
      })),
      problem: required && !targets.length ? t("EMBATE.Refusal.no-target") : undefined,
    });
    return targets;
  }
}
