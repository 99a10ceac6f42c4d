// The rule editor, as a part of any sheet or window. Every choice is saved at once.
import { MAX_TESTS } from "../../rules/abilities/fields.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { closestTo, isTag } from "../dom.ts";
import { t } from "../i18n.ts";
import { resetField } from "../morph.ts";
import { notify, notifyRuleProblem } from "../notices.ts";
import { typedAmount } from "../typed-number.ts";
import { isRepeatClick, templatePath } from "../window.ts";
import { asRule, controlsOf, copyTargets, formView, rowsOf, type Drafts } from "./editor-view.ts";
import { contextOfHolder, editRules, placeOf, storedRules, type Holder } from "./holder.ts";
import { newRule } from "./kinds.ts";
import { adding, deleting, findRule, moving, replacing } from "./list-edits.ts";
import { applyRecipe, recipesFor } from "./recipes.ts";
import { describeCosts } from "./sentence.ts";
import { lacksOf, supply } from "./supplies.ts";
import { testsFor } from "./test-controls.ts";

export const EDITOR_TEMPLATES = ["rules/editor", "rules/form", "rules/controls"].map(templatePath);

const FIELD_PREFIX = "rule.";

interface Host {
  element: HTMLElement;
  render(): Promise<unknown>;
}

/** A rule as this user last saw it. Rules have no ids, so it is found again by what it says. */
interface Seen {
  rule: unknown;
  index: number;
}

/** Returns a selector for what takes the focus, if the button may be gone. */
type EditorAction = (row: Seen, button: HTMLElement) => Promise<string | void> | string | void;

function buttonIn(index: number, action: string): string {
  return `[data-rule="${index}"] [data-rule-action=${action}]`;
}

export class RuleEditor {
  readonly #host: Host;
  readonly #holder: () => Holder;
  #drawn: unknown[] = [];
  #open: Seen | null = null;
  /** By the rule's JSON, so that they wait while another rule is open. */
  readonly #drafts = new Map<string, Drafts>();
  #showsRecipes = false;
  /** One edit at a time, so that each starts from the result of the last. */
  #work = Promise.resolve();

  readonly #actions: Record<string, EditorAction> = {
    toggle: (row) => this.#toggle(row),
    add: () => this.#add(),
    up: (row) => this.#move(row, "up"),
    down: (row) => this.#move(row, "down"),
    delete: (row) => this.#delete(row),
    copy: () => this.#copy(),
    addTest: () => this.#addTest(),
    removeTest: (_row, button) => this.#removeTest(Number(button.dataset.test)),
    recipes: () => void (this.#showsRecipes = !this.#showsRecipes),
    recipe: (_row, button) => this.#applyRecipe(button.dataset.key ?? ""),
    supply: () => this.#supply(),
  };

  constructor(host: Host, holder: () => Holder) {
    this.#host = host;
    this.#holder = holder;
  }

  view(isEditable: boolean): Record<string, unknown> {
    const holder = this.#holder();
    const rules = storedRules(holder);
    this.#follow(rules);
    this.#drawn = rules;
    const rule = isEditable && asRule(this.#open?.rule);
    const form = rule && formView(holder, rule, this.#draftsOf(rule));
    return {
      isEditable,
      empty: t(`EMBATE.Editor.Empty.${contextOfHolder(holder)}`),
      rows: rowsOf(holder, rules).map((row, index) => ({ ...row, form: index === this.#open?.index && form })),
      canReorder: rules.length > 1,
      costs: holder instanceof Item ? describeCosts(holder) : [],
      lacks: holder instanceof Item ? lacksOf(holder).map(({ name }) => t("EMBATE.Editor.lacks", { name })) : [],
      recipes: isEditable && this.#showsRecipes && recipesFor(holder),
    };
  }

  /** Call it from `_attachFrameListeners`. */
  listen(): void {
    const { element } = this.#host;
    element.addEventListener("click", (event) => this.#onClick(event));
    // Captured, so that the sheet does not take these fields for its document's.
    element.addEventListener("change", (event) => this.#onChange(event), true);
  }

  #onClick(event: Event): void {
    const button = closestTo(event, "[data-rule-action]");
    const action = this.#actions[button?.dataset.ruleAction ?? ""];
    if (!button || !action || isRepeatClick(event)) return;
    const index = Number(closestTo(event, "[data-rule]")?.dataset.rule);
    const seen = { index, rule: this.#drawn[index] };
    const isOpen = index === this.#open?.index;
    // Leaving a field for this button may have just changed the open rule.
    this.#enqueue(() => action((isOpen && this.#open) || seen, button));
  }

  #onChange(event: Event): void {
    const { target } = event;
    if (!closestTo(event, ".rule-editor") || !(isTag(target, "input") || isTag(target, "select"))) return;
    event.stopPropagation();
    if (!target.name.startsWith(FIELD_PREFIX)) return;
    const entered = isTag(target, "input") && target.type === "checkbox" && !target.checked ? "" : target.value;
    this.#enqueue(() => this.#enter(target, entered));
  }

  #enqueue(edit: () => ReturnType<EditorAction>): void {
    const run = async (): Promise<void> => {
      this.#follow(storedRules(this.#holder()));
      const focus = await edit();
      await this.#host.render();
      if (focus) this.#host.element.querySelector<HTMLElement>(`.rule-editor ${focus}`)?.focus();
    };
    this.#work = this.#work.then(run).catch((error: unknown) => console.error(error));
  }

  /** Keeps the open rule open when it is moved or changed, by anyone. */
  #follow(rules: unknown[]): void {
    if (!this.#open) return;
    const { rule, index } = this.#open;
    const found = findRule(rules, rule, index);
    if (found >= 0) this.#open = { rule, index: found };
    else if (rules.length === this.#drawn.length) {
      this.#drafts.set(JSON.stringify(rules[index]), this.#draftsOf(rule));
      this.#drafts.delete(JSON.stringify(rule));
      this.#open = { rule: rules[index], index };
    } else this.#open = null;
  }

  #draftsOf(rule: unknown): Drafts {
    const drafts = this.#drafts.get(JSON.stringify(rule)) ?? {};
    this.#drafts.set(JSON.stringify(rule), drafts);
    return drafts;
  }

  async #replaceOpen(edited: Rule): Promise<boolean> {
    if (!this.#open) return false;
    const { rule: before, index } = this.#open;
    // A field set to undefined is dropped, as it is on the way to the server.
    const after: unknown = JSON.parse(JSON.stringify(edited));
    const drafts = this.#draftsOf(before);
    if (!(await editRules(this.#holder(), replacing(before, index, after)))) return false;
    this.#drafts.delete(JSON.stringify(before));
    this.#drafts.set(JSON.stringify(after), drafts);
    this.#open = { rule: after, index };
    return true;
  }

  async #enter(field: HTMLInputElement | HTMLSelectElement, entered: string): Promise<void> {
    const rule = asRule(this.#open?.rule);
    if (!rule) return;
    const { main, tests, save } = controlsOf(this.#holder(), rule);
    const control = [...main, ...tests.flat(), ...save].find(({ name }) => FIELD_PREFIX + name === field.name);
    if (!control) return;
    const result = control.read(entered.trim());
    const isRefused = typeof result === "string";
    this.#draftsOf(rule)[control.name] = isRefused ? { text: entered, problem: result } : undefined;
    if (isRefused) return;
    if (!(await this.#replaceOpen(result))) return control.kind === "text" ? undefined : resetField(field);
    // A typed difference gives way to the sum, unless the user has typed on.
    if (control.limits && isTag(field, "input") && field.value === entered)
      field.value = field.defaultValue = String(typedAmount(entered, Number(control.value), control.limits));
  }

  #toggle(row: Seen): string {
    this.#open = row.index === this.#open?.index ? null : row;
    return buttonIn(row.index, "toggle");
  }

  async #add(): Promise<string | void> {
    const holder = this.#holder();
    const rule = newRule(placeOf(holder));
    if (!(await editRules(holder, adding(rule)))) return;
    this.#open = { rule, index: storedRules(holder).length - 1 };
    this.#showsRecipes = false;
    return `[name="${FIELD_PREFIX}on"]`;
  }

  async #move({ rule, index }: Seen, way: "up" | "down"): Promise<string | void> {
    const rules = storedRules(this.#holder());
    const from = findRule(rules, rule, index);
    const to = way === "up" ? from - 1 : from + 1;
    if (from < 0 || to < 0 || to >= rules.length) return;
    await editRules(this.#holder(), moving(rules, from, to));
    return buttonIn(to, way);
  }

  async #delete({ rule, index }: Seen): Promise<string> {
    if (index === this.#open?.index) this.#open = null;
    await editRules(this.#holder(), deleting(rule, index));
    return "[data-rule-action=add]";
  }

  async #copy(): Promise<void> {
    const uuid = this.#host.element.querySelector<HTMLSelectElement>(".rule-copy select")?.value;
    const target = copyTargets(this.#holder()).find((item) => item.uuid === uuid);
    if (target && this.#open && (await editRules(target, adding(this.#open.rule))))
      notify("info", t("EMBATE.Editor.copied", { name: target.name }));
  }

  async #addTest(): Promise<string | void> {
    const rule = asRule(this.#open?.rule);
    if (!rule) return;
    const tests = rule.if ?? [];
    if (tests.length >= MAX_TESTS) return notifyRuleProblem({ cause: "tooManyTests" });
    const offered = testsFor(rule, placeOf(this.#holder()));
    const test = offered.find((each) => findRule(tests, each) < 0) ?? offered[0];
    if (test) await this.#replaceOpen({ ...rule, if: [...tests, test] });
    return `[name="${FIELD_PREFIX}if.${tests.length}"]`;
  }

  async #removeTest(index: number): Promise<string> {
    const rule = asRule(this.#open?.rule);
    const tests = rule?.if?.toSpliced(index, 1);
    if (rule) await this.#replaceOpen({ ...rule, if: tests?.length ? tests : undefined });
    return "[data-rule-action=addTest]";
  }

  async #applyRecipe(key: string): Promise<string> {
    this.#showsRecipes = false;
    await applyRecipe(this.#holder(), key);
    return "[data-rule-action=recipes]";
  }

  async #supply(): Promise<string> {
    const holder = this.#holder();
    if (holder instanceof Item) await supply(holder);
    return "[data-rule-action=add]";
  }
}
