// Files that are under the size limit but are no list of drugs. Each must be refused at once, or take linear time.
import { type Scene, timed } from "../scene";

export const oddFiles: Scene = {
  unit: "characters",
  sizes: [500_000, 5_000_000],
  users: ["gm"],
  counts: () => ({}),
  rows: {
    "Odd file of unknown keys, API": timed(({ api, size }) =>
      api.parseDrugs(`{${Array.from({ length: size * 0.06 }, (_, key) => `"k${key}":1`)}}`),
    ),
    "Odd file of blank lines, API": timed(({ api, size }) => api.parseDrugs(`Type drug${"\n".repeat(size)}.`)),
    "Odd file of empty cells, API": timed(({ api, size }) => api.parseDrugs(`name,dc\nA,14${",".repeat(size)}`)),
    "Odd file of open Markdown links, API": timed(({ api, size }) =>
      api.parseDrugs(`A\nType drug; Effect ${"[a](".repeat(size / 4)}`),
    ),
    "Odd file of endless effects, API": timed(({ api, size }) =>
      api.parseDrugs(`name,dc,benefit\n${`A,14,${"a;".repeat(5000)}\n`.repeat(size / 10_000)}`),
    ),
    "Odd file of tangled sentences, API": timed(({ api, size }) => {
      const sentence = `You must make a DC 1 Will save or ${"a, when you drink ".repeat(14)}a. `;
      return api.parseDrugs(`name,dc,benefit\n${`A,14,"${sentence.repeat(17)}"\n`.repeat(size / 5000)}`);
    }),
  },
};
