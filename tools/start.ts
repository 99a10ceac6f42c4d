import { message, reportFailures } from "./cli/messages.ts";
import { npmArguments, runTable, tableOptions } from "./cli/table.ts";

await reportFailures(async () => {
  const args = npmArguments(process.argv.slice(2), process.env);
  if (args.includes("--help") || args.includes("-h")) return console.log(message("help"));
  // npm runs a script in the package's folder, wherever the user typed it.
  await runTable(tableOptions(args, process.env, process.env.INIT_CWD ?? process.cwd()));
});
