// `npm run bench`. The method of each row is in docs/performance.md.
import { cpus } from "node:os";
import { archiveRow } from "./archive.ts";
import { browserRows } from "./browser.ts";
import { scaleRow, trafficRows } from "./referee.ts";
import { balanceRow, oddsRows, simulationRows, sizeRow } from "./rules.ts";
import { cardRow, longFightRow, longMoveRow } from "./storage.ts";

const rules = [...oddsRows(), ...(await simulationRows()), balanceRow()];
const [clicks, tracker, ...drawing] = await browserRows();
const rows = [clicks, ...(await trafficRows()), await scaleRow(), tracker, ...drawing, ...rules, sizeRow()];
rows.push(await cardRow(), await archiveRow(), await longFightRow(), await longMoveRow());

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log("| | measured | target | holds |\n| --- | --- | --- | --- |");
for (const { name, figure, target, holds } of rows)
  console.log(`| ${name} | ${figure} | ${target} | ${holds ? "yes" : "no"} |`);
