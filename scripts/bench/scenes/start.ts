// The script that a client fetches as it starts, by what the world has in play.
import { gzipSync } from "node:zlib";
import { MODULE_PATH } from "../../../sandbox/page/paths";
import type { Row, Scene } from "../scene";
import type { Stage, Step } from "../stage";

/** The gzipped size of the module's scripts that the GM's client has fetched. */
async function scriptBytes({ box }: Stage): Promise<number> {
  const urls = await box.gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const url of urls.filter((url) => url.includes(MODULE_PATH) && url.endsWith(".js")))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return bytes;
}

function startingAfter(arrange: Step, { keepChat = false } = {}): Row {
  return async (stage) => {
    await stage.play("gm", arrange);
    if (!keepChat) await stage.play("gm", (hands) => hands.clearChat());
    return { ...(await stage.watch(() => stage.reload("gm"))), more: { bytes: await scriptBytes(stage) } };
  };
}

/** Each row adds to the world of the one before. */
export const start: Scene = {
  unit: "character",
  sizes: [1],
  users: ["gm"],
  counts: () => ({ drugsEach: 0 }),
  rows: {
    "Start with nothing in play, hook": startingAfter(() => undefined),
    "Start with one rule set in play, hook": startingAfter(({ api, actor, inputs }) =>
      api.setStage(actor, inputs.samples.tracks ?? "", 2),
    ),
    "Start with the catalogue's rule sets in play, hook": startingAfter(async ({ api, actor, inputs }) => {
      for (const drug of Object.values(inputs.samples)) await api.setStage(actor, drug, 2);
    }),
    "Start with those and a card in the chat log, hook": startingAfter(
      ({ api, actor, inputs }) => api.dose(actor, inputs.samples.habit ?? "", { stock: false }),
      { keepChat: true },
    ),
  },
};
