// A rule's formula. It may name the hit points that an attack took, as DMG.
import { parseFormula } from "../formula/parse.ts";
import type { Formula, FormulaProblem } from "../formula/syntax.ts";

const DMG = /(?<![\p{L}\d])(?:dmg|dano|урон)(?![\p{L}\d])/giu;
const MOST_KEPT = 1000;
const parsed = new Map<string, Formula | FormulaProblem>();

export function readsDamage(text: string): boolean {
  return text.search(DMG) >= 0;
}

export function withDamageAs(text: string, word: string): string {
  return text.replace(DMG, word);
}

export function ruleFormula(text: string, damage: number): Formula | FormulaProblem {
  // What is known under the text itself has no DMG in it.
  const plain = parsed.get(text);
  if (plain) return plain;
  const filled = withDamageAs(text, String(damage));
  if (parsed.size >= MOST_KEPT) parsed.clear();
  const formula = parsed.get(filled) ?? parseFormula(filled);
  parsed.set(filled, formula);
  return formula;
}
