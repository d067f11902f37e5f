// A campaign's chat log that nobody has cleared.
import type { Hands } from "../hands";
import { type Scene, repeat, timed } from "../scene";

/** Posts copies of real cards, from a dose of each of the character's drugs, until the log is long enough. */
async function fillLog(hands: Hands): Promise<void> {
  if (game.messages.size >= hands.size) return;
  await hands.toughen();
  for (const { id } of hands.inputs.members[0]?.drugs ?? []) await hands.api.dose(hands.actor, id);
  const cards = game.messages.map((message) => ({ ...message.toObject(), _id: undefined }));
  const copies = Array.from({ length: hands.size - cards.length }, (_, index) => cards[index % cards.length]);
  await ChatMessage.createDocuments(copies as never);
}

export const chatLog: Scene = {
  unit: "cards",
  sizes: [100, 1000],
  users: ["gm"],
  counts: () => ({ drugsEach: 5 }),
  rows: {
    async "Draw a long chat log at start, hook"(stage) {
      await stage.play("gm", fillLog);
      return repeat(3, () => stage.watch(() => stage.reload("gm")));
    },
    "Dose below a long chat log, API": timed(({ api, actor, drug }) => api.dose(actor, drug), {
      arrange: fillLog,
      runs: 5,
    }),
    "Undo below a long chat log, API": timed(({ api, actor }) => api.undo(actor), {
      arrange: fillLog,
      approach: ({ api, actor, drug }) => api.dose(actor, drug),
    }),
  },
};
