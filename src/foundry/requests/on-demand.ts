// The code for requests loads with the first that this client sends or hears.
import { explainAndLog } from "../errors";
import { track } from "../writing/queue";
import type { Request } from "./schema";
import { onMessage } from "./socket";

let loading: Promise<typeof import("./client")> | undefined;

/** One promise for all, so that requests keep their order. */
const client = (): Promise<typeof import("./client")> => track((loading ??= import("./client")));

export const sendWhenLoaded = (request: Request): Promise<unknown> => client().then(({ send }) => send(request));

export function listenForRequests(): void {
  onMessage("request", (message, sender) => {
    // Our own client validates before it sends, so nobody waits on a request that is refused as malformed.
    client()
      .then(({ onRequest }) => onRequest(message, sender))
      .catch(explainAndLog);
  });
}
