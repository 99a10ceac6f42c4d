import { once } from "node:events";
import { WebSocket } from "ws";

/** The narrator's line to a served table, with no page behind it. `write` settles with the answer, or with none. */
export async function openSocketTab(url, language = "en") {
  const socket = new WebSocket(`${url.replace("http", "ws")}table/socket?userid=user100000000000&language=${language}`);
  const [welcome] = await once(socket, "message");
  let answer = (_message) => {};
  socket.on("message", (text) => answer(JSON.parse(text)));
  socket.on("close", () => answer(undefined));
  socket.on("error", () => {});
  const write = (action, documentName, entries, more = {}) =>
    new Promise((resolve) => {
      answer = resolve;
      const message = { action, documentName, parents: [], entries, options: {}, ...more };
      socket.send(JSON.stringify({ kind: "write", requestId: 1, write: message }), (error) => error && resolve());
    });
  const { world, packIndexes } = JSON.parse(welcome);
  return { documents: world.documents, packIndexes, write };
}
