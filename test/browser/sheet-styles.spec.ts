import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { change, showTab } from "./support/sheets.ts";

test("Embate's styles leave the editor's own buttons alone", async ({ join }) => {
  const page = await join("Narrator");
  const sheet = await openActorSheet(page, "Ana");
  await showTab(sheet, "notes");
  const [inside, outside] = await sheet.locator("prose-mirror").evaluate((editor) => {
    const plain = editor.querySelector("button").cloneNode();
    document.body.append(plain);
    return [editor.querySelector("button"), plain].map((button) => {
      const { padding, minHeight, borderRadius, backgroundColor } = getComputedStyle(button);
      return { padding, minHeight, borderRadius, backgroundColor };
    });
  });
  expect(inside).toEqual(outside);
});

test("an observer's sheet is as dark as its owner's in the light theme", async ({ join }) => {
  const narrator = await join("Narrator", { theme: "light" });
  await change(narrator, "Ana", { "ownership.default": 2 });
  const observer = await join("Second player", { theme: "light" });
  const inks = async (page) =>
    (await openActorSheet(page, "Ana"))
      .locator(".attributes :is(button, input), .proficiencies :is(button, select)")
      .evaluateAll((controls) =>
        controls.map((control) => `${getComputedStyle(control).color} ${getComputedStyle(control).opacity}`),
      );
  expect(await inks(observer)).toEqual(await inks(narrator));
});
