// A club of its own, served by the built program.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const binary = process.env.SEKUNDANT ?? fileURLToPath(new URL("../../build/sekundant", import.meta.url));

// `flags` take the place of its language and its file. FOLDER in one of them stands for its scratch folder.
export async function serveClub(flags) {
  const folder = mkdtempSync(join(tmpdir(), "sekundant-served-"));
  const server = spawn(binary, ["serve", "--port", "0", "--rate", "0", ...(flags ?? ["--lang", "en", "--club", "FOLDER/club.db"]).map((flag) => flag.replace("FOLDER", folder))], {
    env: { ...process.env, TZ: "UTC" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const exited = once(server, "exit");
  const links = await new Promise((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (chunk) => {
      const found = (printed += chunk).match(/http\S+#[0-9a-f]{64}/g);
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error("The server stopped.")));
  });
  const keeperLink = links.at(-1);
  const origin = new URL(keeperLink).origin;

  async function stop() {
    server.kill("SIGTERM");
    const [status] = await exited;
    rmSync(folder, { recursive: true });
    assert.equal(status, 0);
  }

  return { folder, origin, keeperLink, links, stop };
}
