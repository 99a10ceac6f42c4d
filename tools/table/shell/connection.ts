import type { Connection, ServerMessage } from "../core/protocol.ts";

const RETRY_MS = 500;

/**
 * Opens the tab's line to the table, and again whenever it breaks. Messages wait until someone listens. `warn` shows
 * that the line is down.
 */
export function connect(warn: () => { remove(): void }): Connection {
  const address = new URL(`socket${location.search}`, location.href);
  address.protocol = "ws:";
  const early: ServerMessage[] = [];
  let deliver = (message: ServerMessage): void => void early.push(message);
  let warning: ReturnType<typeof warn> | undefined;
  let socket: WebSocket;

  function open(): void {
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => deliver(JSON.parse(data));
    socket.onopen = () => {
      if (!warning) return;
      warning.remove();
      warning = undefined;
      deliver({ kind: "lineUp" });
    };
    socket.onclose = () => {
      setTimeout(open, RETRY_MS);
      if (warning) return;
      warning = warn();
      deliver({ kind: "lineDown" });
    };
  }

  open();
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    isUp: () => socket.readyState === WebSocket.OPEN,
    listen(receive) {
      deliver = receive;
      for (const message of early.splice(0)) receive(message);
    },
  };
}
