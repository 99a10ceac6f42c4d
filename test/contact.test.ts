import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { foreignMarkupIn, foreignPartsOf, helpersIn } from "../tools/contact/markup.ts";
import { scanContacts, sourceText } from "../tools/contact/scan.ts";

/** No scan can find these, so the test only checks that each still occurs. */
const LISTED_BY_HAND = ["Untyped data and options", "Markup that we supply"];

const lines = readFileSync("tools/contact/names.txt", "utf8").trim().split(/\r?\n/);
const sources = JSON.parse(readFileSync("tools/contact/sources.json", "utf8"));

/** The areas that can hold a contact: the one that the scan named, or those that cite its page of the typings. */
const areasOf = ({ area: page }) =>
  Object.keys(sources).filter((area) => area === page || sources[area].v13.includes(`\`${page}\``));
const linesFor = (contact) => areasOf(contact).map((area) => `${area}: ${contact.name}`);

describe("tools/contact/names.txt", () => {
  const contacts = scanContacts();

  it("lists everything that the system touches, in an area that cites where it is declared", () => {
    const missing = contacts
      .filter((contact) => !linesFor(contact).some((line) => lines.includes(line)))
      .map((contact) => {
        const line = linesFor(contact).join(" OR ") || `${contact.name}, after citing ${contact.area} in sources.json`;
        return `${line} (used in ${contact.file})`;
      });
    expect([...new Set(missing)]).toEqual([]);
  });

  it("lists nothing that the system has stopped touching", () => {
    const words = new Set(sourceText().split(/[^\w-]+/));
    const touched = new Set(contacts.flatMap(linesFor));
    const isTouched = (line) => {
      const [area, name] = line.split(": ");
      return LISTED_BY_HAND.includes(area) ? words.has(name.replace(/^\./, "")) : touched.has(line);
    };
    expect(lines.filter((line) => !isTouched(line))).toEqual([]);
  });

  it("is sorted as by `LC_ALL=C sort -u`, so that additions merge", () => {
    expect(lines).toEqual([...new Set(lines)].sort());
  });

  it("has the same areas as sources.json, each with a source for both generations", () => {
    const confirmed = Object.keys(sources).filter((area) => sources[area].v13 && sources[area].v14);
    expect(new Set(lines.map((line) => line.split(": ")[0]))).toEqual(new Set(confirmed));
  });
});

describe("the scan of markup", () => {
  it("finds helpers in blocks and arguments, and leaves out values and Handlebars' own", () => {
    const template = "{{#if (gt a 1)}}{{name}}{{else}}{{numberFormat b sign=(not c)}}{{/if}}";
    expect(helpersIn(template).sort()).toEqual(["gt", "not", "numberFormat"]);
  });

  it("finds the parts of a selector that no template supplies", () => {
    const markup = '<li class="row {{#if on}}lit{{/if}}" data-place="1a">';
    const selector = '#hotbar .embate-x .row.lit > .slot[data-place="a.b"][data-slot]';
    expect(foreignPartsOf(selector, markup)).toEqual(["#hotbar", ".slot", "[data-slot]"]);
  });

  it("finds custom elements, and the actions that are left to Foundry", () => {
    const template = '<file-picker data-action="copyUuid"><a data-action="rest">';
    expect(foreignMarkupIn(template, 'case "rest":')).toEqual(["file-picker", "[data-action=copyUuid]"]);
  });
});
