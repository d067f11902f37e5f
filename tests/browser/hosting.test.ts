import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { openSandbox } from "../support/browser";
import { openWindow } from "./library-support";

const PREFIX = "/assets/comedown/1.0.0/";

test("where a host redirects the script to another origin, the rest loads from there and nothing runs twice", async () => {
  const served: string[] = [];
  const assets = createServer(({ url = "" }, response) => {
    const path = url.slice(PREFIX.length);
    served.push(path);
    readFile(join(inject("moduleFolder"), path)).then(
      (body) =>
        response.writeHead(200, { "content-type": "text/javascript", "access-control-allow-origin": "*" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(assets.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => assets.close().closeAllConnections());
  const location = `http://127.0.0.1:${(assets.address() as AddressInfo).port}${PREFIX}comedown.js`;

  const box = await openSandbox({ users: ["gm"] });
  await box.settle();
  await box.page.route("**/modules/comedown/comedown.js", (route) =>
    route.fulfill({ status: 302, headers: { location } }),
  );
  await box.reload();
  await box.settle();
  const atStart = served.length;
  const { window } = await openWindow(box.gm, "Library");
  await window.waitFor();
  expect(served.length, "the window's code came from the other origin").toBeGreaterThan(atStart);
  expect(served.filter((path) => path === "comedown.js")).toHaveLength(1);
});
