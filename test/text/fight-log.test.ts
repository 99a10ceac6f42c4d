import { marked } from "marked";
import { expect, test } from "vitest";
import { formatLog } from "../../src/text/fight-log.ts";
import { plainText } from "../../src/text/plain-text.ts";

const logOf = (name, format) => formatLog([{ heading: "Round 1", entries: [{ title: name, lines: [name] }] }], format);

test("each format lays out rounds, actions and results", () => {
  expect(logOf("Ana", "text")).toBe("== Round 1 ==\n\nAna\n    Ana\n");
  expect(logOf("Ana", "markdown")).toBe("## Round 1\n\n- **Ana**\n  - Ana\n");
  expect(logOf("Ana", "bbcode")).toBe("[b][u]Round 1[/u][/b]\n\n[b]Ana[/b]\n[list]\n[*]Ana\n[/list]\n");
});

test.each([
  "*Ana*",
  "[x](y)",
  "<img src=x>",
  "# Boss",
  "1. Orc",
  "- a_b_c",
  "`x` ~~y~~",
  "a\n\n## b",
  "http://a.example",
  "www.a.example",
  "a&amp;b\\",
])("in Markdown the name %j stays text", (name) => {
  const html = marked.parse(logOf(name, "markdown"));
  expect(html.match(/<\w+/g)).toEqual(["<h2", "<ul", "<li", "<strong", "<ul", "<li"]);
  expect(plainText(html.split("<li>").at(-1))).toBe(name.replace(/\s+/g, " "));
});

test("in BBCode a name opens no tag", () => {
  expect(logOf("[url=x]Ana[/url]", "bbcode")).toContain("[b]［url=x］Ana［/url］[/b]");
});

test("a description loses its markup and its secrets", () => {
  const html = `<p>Sand &amp; <b>dust</b></p><section class="secret" id="s"><p>Cursed</p></section><p>@UUID[Item.x]{See} &lt;this&gt;</p>`;
  expect(plainText(html)).toBe("Sand & dust\nSee <this>");
  const secret = (inside) => `<section class="secret">${inside}</section>`;
  expect(plainText(`<p>A</p>${secret(`B${secret("C")}D`)}<section>E</section><section class="secret">F`)).toBe("A\nE");
  expect(plainText("<table><tr><th>Gold</th><td>1</td><td>2</td></tr></table>")).toBe("Gold 1 2");
});
