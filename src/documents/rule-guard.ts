// Refuses to store a rule that could not run.
import { problemOfRules, type RuleProblem } from "../rules/abilities/rule.ts";

let report: (problem: RuleProblem) => void = () => {};

/** The interface's way to tell the user, handed in at registration. */
export function reportRuleProblems(reporter: typeof report): void {
  report = reporter;
}

/** Takes a document's new data, or its changes with the rules that it has. */
export function hasFaultyRules(data: object, stored?: readonly unknown[]): boolean {
  const rules: unknown = foundry.utils.getProperty(data, "system.rules");
  const problem = rules === undefined ? null : problemOfRules(rules, stored);
  if (problem) report(problem);
  return problem !== null;
}
