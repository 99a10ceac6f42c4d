import { expect, test } from "vitest";
import { adding, deleting, moving, replacing } from "../../src/ui/rules/list-edits.ts";

const START = ["a", "b", "c"];

/** Both are made on the same list. The second is stored last, and the first's author then looks at what is left. */
function cross(first, second) {
  const [saved, stored] = [first.apply(START), second.apply(START)];
  return first.isErased(saved, stored) ? (first.apply(stored)?.join("") ?? "warned") : stored.join("");
}

test.each([
  ["a move and an addition", moving(START, 1, 0), adding("d"), "bacd"],
  ["a move and a deletion", moving(START, 1, 2), deleting("a", 0), "cb"],
  ["the same move twice", moving(START, 1, 0), moving(START, 0, 1), "bac"],
  ["a recipe and a move", adding("d", "e"), moving(START, 2, 1), "acbde"],
  ["an edit and a move", replacing("a", 0, "x"), moving(START, 0, 1), "bxc"],
  ["a deletion and an edit", deleting("c", 2), replacing("a", 0, "x"), "xb"],
  ["two edits of one rule", replacing("a", 0, "x"), replacing("a", 0, "y"), "warned"],
  ["a move and an edit of the moved rule", moving(START, 1, 0), replacing("b", 1, "y"), "warned"],
])("%s that cross lose nothing silently", (_name, first, second, result) => {
  expect(cross(first, second)).toBe(result);
});

test("a later edit of a moved rule does not count as erasing the move", () => {
  expect(moving(START, 1, 0).isErased(["b", "a", "c"], ["y", "a", "c"])).toBe(false);
});
