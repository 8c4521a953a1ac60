// Starts the machine's own browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const program = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)).find(existsSync);
// In the C locale, Chromium can neither read nor save a file with a Cyrillic name.
const env = { ...process.env, LC_ALL: "C.UTF-8" };

export const launchers = {
  chromium: () => chromium.launch({ executablePath: process.env.CHROMIUM ?? program("chromium"), env, args: ["--disable-gpu", "--disable-quic"] }),
  // This channel drives an unpatched Firefox, through WebDriver BiDi.
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? program("firefox-esr"), env }),
};
