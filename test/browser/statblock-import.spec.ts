import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";

test.use({ world: "empty" });

async function openImport(narrator) {
  await (await openSidebarTab(narrator, "actors")).locator(".embate-narrator [value=import]").click();
  const form = narrator.locator(".embate-import");
  const pick = (buffer) => form.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  const valuesOf = (slot) =>
    form.locator(`.figures .${slot} input`).evaluateAll((all) => all.map(({ value }) => value));
  return { form, text: form.locator("[name=text]"), pick, valuesOf };
}

const actorsOf = (page) =>
  page.evaluate(() => game.actors.map(({ name, type, system }) => [name, type, system.attributes.h, system.hp.max]));

test("a bad entry stays in the preview until it is corrected, and blocks no other", async ({ join }) => {
  const narrator = await join("Narrator");
  const { form, text, valuesOf } = await openImport(narrator);
  const post = "Wolf: H3 F2 V2 I0 M0\nSkills: Howl: 1d (2 MP)\nBear: STR 6 DEX 1 CON 5\nRat: H1 F1 V1 I0 M0 HP 2";
  await text.fill(post);
  await expect(form.locator(".caution")).toHaveText(/^Line 3: “Bear” has no value for I, M/);
  await form.getByRole("button", { name: "3: Bear" }).click();
  expect(await text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toMatch(/^Bear.+5$/);

  await form.getByRole("textbox", { name: "Name", exact: true }).first().fill("Grey wolf");
  await form.getByText("Howl · Notes").click();
  await form.getByRole("textbox", { name: "Formula" }).fill("2d + FOR");
  await form.getByRole("checkbox").last().uncheck();
  // Corrections outlast a change elsewhere in the text.
  await text.fill(`\n${post}`);
  await expect(form.locator(".caution")).toHaveText(/^Line 4/);
  // So they do a line that is a note of theirs until it is finished.
  await text.fill(`\n${post}\nOwl`);
  await expect(form.getByRole("textbox", { name: "Notes", includeHidden: true }).last()).toHaveValue("Owl");
  await expectLegible(narrator, ".embate-import");
  await form.getByRole("button", { name: "Create 1 actor" }).dblclick();
  await expect.poll(() => valuesOf("name")).toEqual(["Bear", "Rat"]);
  await expect(form.getByRole("textbox", { name: "Intelligence" }).first()).toBeFocused();
  await text.fill(`\n${post.replace("Bear", "It hunts at night.\nBear")}`);
  await expect(form.locator(".caution")).toHaveText(/^Line 5/);
  expect(await valuesOf("name")).toEqual(["Bear", "Rat"]);

  await form.getByRole("textbox", { name: "Intelligence" }).first().focus();
  for (const key of ["1", "Tab", "0", "Enter"]) await narrator.keyboard.press(key);
  await form.getByRole("button", { name: "Create 1 actor" }).press("Enter");
  await expect(form).toHaveCount(0);
  expect(await actorsOf(narrator)).toEqual([
    ["Grey wolf", "npc", 3, 6],
    ["Bear", "npc", 1, 6],
  ]);
  expect(
    await narrator.evaluate(() => game.actors.getName("Grey wolf").items.contents[0].toObject().system),
  ).toMatchObject({
    formula: "2d + FOR",
    spends: { mana: 2 },
  });
});

test("corrections outlast another encoding, and what was created stays created", async ({ join }) => {
  const narrator = await join("Narrator");
  const { form, pick, valuesOf } = await openImport(narrator);
  await pick(Buffer.from("João: H3 F2 V2 I0 M0\nCão: H1 F1 V1\n", "latin1"));
  await form.getByRole("button", { name: "Create 1 actor" }).click();
  await expect.poll(() => valuesOf("name")).toEqual(["Cão"]);
  await form.getByRole("textbox", { name: "Intelligence" }).fill("7");
  for (const [encoding, name] of [
    ["windows-1251", "Cгo"],
    ["windows-1252", "Cão"],
  ]) {
    await form.locator("[name=encoding]").selectOption(await form.getByRole("option", { name: encoding }).innerText());
    await expect.poll(() => valuesOf("name")).toEqual([name]);
    expect(await valuesOf("i")).toEqual(["7"]);
  }
});

test("the preview tells in words what a code holds beyond its text", async ({ join }) => {
  const narrator = await join("Narrator");
  const { form, text } = await openImport(narrator);
  const code = btoa(JSON.stringify({ system: { purse: 900, bonuses: { melee: 9 } }, lines: [] }));
  await text.fill(`Ana: H3 F2 V2 I0 M0\nEMBATE1:${code}.`);
  await expect(form.locator(".caution")).toHaveText(/^This sheet has a code/);
  await form.locator("summary").click();
  await expect(form.getByRole("textbox", { name: "What the code creates" })).toHaveValue(
    /Bonuses: .*\+9[^]*Purse: 900/,
  );

  const bad = [{ rules: [{ do: "bonus", to: "nothing", value: 1 }] }, { ap: { max: "x" } }].map(
    (system, index) => `Eve ${index}: H3 F2 V2 I0 M0\nEMBATE1:${btoa(JSON.stringify({ system, lines: [] }))}.`,
  );
  await text.fill(["Fox: H3 F2 V2 I0 M0\nWeapons: Sword", ...bad].join("\n\n"));
  await expect(form.locator(".blocked .caution")).toHaveText([/cannot be stored/, /cannot be stored/]);
  await form.getByText("Sword · Notes").click();
  await form.locator(".item select").selectOption("skill");
  await form.getByRole("button", { name: "Create 1 actor" }).click();
  await expect
    .poll(() => narrator.evaluate(() => game.actors.map(({ name, items }) => [name, items.contents[0].type])))
    .toEqual([["Fox", "skill"]]);
});

test("a file is read in the encoding that is named, and a veto keeps none of it", async ({ join }) => {
  const narrator = await join("Narrator");
  const { form, text, pick, valuesOf } = await openImport(narrator);
  const notice = (words) => expect(narrator.locator(".notification").getByText(words)).toBeVisible();
  await text.fill("Hello");
  await expect(form.getByRole("alert")).toHaveText(/^No statblock/);
  await pick(Buffer.alloc(1024 * 1024 + 1, "a"));
  await notice("larger than 1 MB");
  await pick(Buffer.from([1, 2, 3, 4]));
  await notice("not a text file");
  await expect(text).toHaveValue("Hello");

  await pick(Buffer.from("Name;H;F;V;I;M;HP\n\xa8\xe6;2;3;4;1;2;9\nTom & Co;3;2;2;0;0;", "latin1"));
  await expect(form.locator(".caution")).toHaveText(/damaged characters/);
  await form.getByRole("combobox", { name: "encoding" }).selectOption("Windows-1251");
  await expect.poll(() => valuesOf("name")).toEqual(["Ёж", "Tom & Co"]);
  await form.getByRole("combobox", { name: "Create as" }).selectOption("character");
  await expect(form.locator(".hp input").last()).toHaveAttribute("placeholder", "12*");

  const veto = await narrator.evaluate(() => Hooks.on("preCreateActor", ({ name }) => name !== "Ёж"));
  await form.getByRole("button", { name: "Create 2 actors" }).click();
  await notice("none was kept");
  expect(await actorsOf(narrator)).toEqual([]);
  await narrator.evaluate((id) => Hooks.off("preCreateActor", id), veto);

  await form.getByRole("button", { name: "Create 2 actors" }).dblclick();
  await expect(form).toHaveCount(0);
  expect(await actorsOf(narrator)).toEqual([
    ["Ёж", "character", 2, 9],
    ["Tom & Co", "character", 3, 12],
  ]);
});

test("a sheet is copied from its window, and pasted into a long list", async ({ join }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async () => {
    const [ana] = await game.system.api.importStatblocks("Ana: H3 F2 V5 I4 M1\nWeapon: Sword");
    await ana.sheet.render({ force: true });
  });
  await narrator.getByRole("button", { name: "Copy as text" }).click();
  const copy = narrator.locator(".embate-copy");
  await copy.getByRole("combobox").selectOption("bbcode");
  await expect(copy.getByRole("textbox")).toHaveValue(/^\[b\]Name:\[\/b\] Ana\n[^]+\[code\]/);
  await expectLegible(narrator, ".embate-copy");
  await narrator.evaluate(async () => {
    const ana = game.actors.getName("Ana");
    await ana.update({ "system.notes": `<p>See @UUID[${ana.uuid}]</p>` });
  });
  await expect(copy.getByRole("textbox")).toHaveValue(/See Ana\n/);
  const sheet = await copy.getByRole("textbox").inputValue();

  const { form, text, valuesOf } = await openImport(narrator);
  await text.fill(`${"Rat: H1 F1 V1 I0 M0\n".repeat(20)}\n${sheet}`);
  await form.getByRole("button", { name: "Next page" }).click();
  await expect.poll(() => valuesOf("name")).toEqual(["Ana"]);
  await expect(form.locator("summary")).toHaveText("Sword · Notes");

  await expect(copy).toHaveCount(1);
  await narrator.evaluate(() => game.actors.getName("Ana").delete().then(Boolean));
  await expect(copy).toHaveCount(0);
});
