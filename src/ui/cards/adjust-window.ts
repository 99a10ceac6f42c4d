import type { CardData } from "../../data/card-data.ts";
import { adjustable } from "../../rules/actions/adjust.ts";
import type { AdjustCommand } from "../../rules/core/commands.ts";
import { modifierOf } from "../../rules/core/history.ts";
import { MAX_BONUS, MAX_HP } from "../../rules/core/vocabulary.ts";
import { refereedCard } from "../../world/card-index.ts";
import { act } from "../act.ts";
import { t } from "../i18n.ts";
import type { FollowsFight } from "../live.ts";
import { notify } from "../notices.ts";
import { describeLimits, typedAmount } from "../typed-number.ts";
import { EmbateWindow, templatePath } from "../window.ts";
import { withCause } from "./causes.ts";
import { numbered } from "./numbered.ts";
import { titleOf } from "./title.ts";
import { visibilityOf } from "./visibility.ts";

interface Field {
  label: string;
  value: number;
  min: number;
  max: number;
  command(value: number): AdjustCommand;
}

function fieldsOf(card: CardData | null): Field[] {
  if (!card) return [];
  const base = { do: "adjust", card: card.parent.id ?? "" } as const;
  const visibility = visibilityOf(card);
  const { name } = visibility;
  const { modifier, impacts } = adjustable(card.events);
  const labels = impacts.map(({ by, who, result, cause }) => {
    const pair = by === who ? name(who) : `${name(by)} → ${name(who)}`;
    const label = t(result === "hit" ? "EMBATE.Adjust.damage" : "EMBATE.Adjust.healing", { who: pair });
    return withCause(label, cause, visibility);
  });
  const amounts = impacts.map(({ by, who, line = 0, amount: value }, index): Field => ({
    label: numbered(labels, index),
    value,
    min: 0,
    max: MAX_HP,
    command: (amount) => ({ ...base, amount, target: who, attacker: by, line }),
  }));
  if (!modifier) return amounts;
  const label = t("EMBATE.Term.modifier");
  return [
    {
      label,
      value: modifierOf(card.events),
      min: -MAX_BONUS,
      max: MAX_BONUS,
      command: (value) => ({ ...base, modifier: value }),
    },
    ...amounts,
  ];
}

export class AdjustWindow extends EmbateWindow implements FollowsFight {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["embate-adjust"],
    window: { title: "EMBATE.Card.adjust" },
    position: { width: 340 },
    form: { handler: AdjustWindow.#onSubmit },
  };

  static override PARTS = { body: { template: templatePath("cards/adjust") } };

  readonly #card: string;
  /** What the inputs on show stand for. */
  #fields: Field[] = [];

  constructor(card: CardData) {
    super({ id: `embate-adjust-${card.parent.id}` });
    this.#card = card.parent.id ?? "";
  }

  static open(card: CardData): void {
    const open = foundry.applications.instances.get(`embate-adjust-${card.parent.id}`);
    if (open) void open.render({ force: true });
    else void new AdjustWindow(card).render({ force: true });
  }

  protected override async _prepareContext(): Promise<{ title: string; fields: Field[] }> {
    const card = refereedCard(this.#card);
    const heading = card?.events[0];
    this.#fields = fieldsOf(card);
    return {
      title: card && heading?.type === "deed" ? titleOf(heading, visibilityOf(card)) : "",
      fields: this.#fields,
    };
  }

  /** Another narrator may adjust the card meanwhile, or it may be undone or deleted. */
  onFightChange(): void {
    void (fieldsOf(refereedCard(this.#card)).length ? this.renderIfChanged() : this.close());
  }

  static async #onSubmit(this: AdjustWindow): Promise<void> {
    const inputs = this.element.querySelectorAll<HTMLInputElement>(".window-content input");
    const entries = this.#fields.map((field, index) => ({
      field,
      value: typedAmount(inputs[index]?.value ?? "", field.value, field),
    }));
    const wrong = entries.find(({ value }) => value === null)?.field;
    if (wrong) return notify("warn", describeLimits(wrong.label, wrong));
    for (const { field, value } of entries) {
      if (value !== null && value !== field.value && !(await act(field.command(value))).ok) return;
    }
    await this.close();
  }
}
