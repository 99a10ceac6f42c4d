// The fields for a rule's tests: one list of whole phrases, and a condition or a tag where the phrase needs one.
import { conditionTypes } from "../../data/content.ts";
import { ATTACK_KINDS, LANDED_KINDS, STATES, WHO, type Test } from "../../rules/abilities/fields.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { canHold, type Place } from "../../rules/abilities/warnings.ts";
import { t } from "../i18n.ts";
import { checkbox, entriesOf, optionsOf, select, type Control, type Entries } from "./control.ts";
import { describeTest, type People } from "./sentence.ts";

const LONGEST_TAG = 100;

export function testsFor(rule: Rule, place: Place): Test[] {
  const ofPeople = WHO.flatMap((of): Test[] => [
    ...STATES.filter((is) => is !== "source" || of === "other").map((is) => ({ of, is })),
    { of, has: "prone" },
    { of, tag: t("EMBATE.Editor.undeadTag") },
  ]);
  const landed = LANDED_KINDS.map((attack) => ({ attack }));
  const attacks = ATTACK_KINDS.map((attack) => ({ attack }));
  return [...landed, ...ofPeople, ...attacks].filter((test) => canHold(test, rule, place));
}

function keyOf({ of, has, is, attack }: Test): string {
  return attack ?? `${of}.${is ?? (has ? "has" : "tag")}`;
}

export function testControls(rule: Rule, place: Place, people: People): Control[][] {
  const offered = testsFor(rule, place);
  return (rule.if ?? []).map((test, index, tests) => {
    const set = (changed: Test): Rule => ({ ...rule, if: tests.with(index, changed) });
    const phrase = (each: Test): string =>
      describeTest({ ...each, not: test.not, has: each.has && "…", tag: "…" }, people);
    const phrases: Entries = offered.map((each) => [keyOf(each), phrase(each)]);
    const pick = (key: string): Rule =>
      set({ ...(offered.find((each) => keyOf(each) === key) ?? test), not: test.not });
    const label = t(index ? "EMBATE.Editor.andIf" : "EMBATE.Editor.onlyIf");
    const controls: Control[] = [
      { ...select(`if.${index}`, label, optionsOf(phrases, keyOf(test), phrase(test)), pick), wide: true },
    ];
    if (test.has) {
      const conditions = optionsOf(entriesOf(conditionTypes()), test.has);
      controls.push(select(`if.${index}.has`, t("TYPES.Item.condition"), conditions, (has) => set({ ...test, has })));
    }
    if (test.tag) {
      const read = (tag: string): Rule | string =>
        tag && tag.length <= LONGEST_TAG ? set({ ...test, tag }) : t("EMBATE.Editor.badTag", { most: LONGEST_TAG });
      controls.push({ kind: "text", name: `if.${index}.tag`, label: t("EMBATE.Editor.tag"), value: test.tag, read });
    }
    const turn = (not: boolean): Rule => set({ ...test, not: not || undefined });
    return [...controls, checkbox(`if.${index}.not`, t("EMBATE.Editor.opposite"), Boolean(test.not), turn)];
  });
}
