// The rule editor: highlighting, findings on their lines, and a draft that outlasts a reload.
"use strict";
(() => {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(".editor form"));
  const findings = /** @type {HTMLElement} */ (document.getElementById("findings"));
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement} */ (form.querySelector(`[name="${name}"]`));
  const origin = Object.fromEntries(["rules", "earlier", "start", "original"].map((name) => [name, control(name).value]).filter(([, value]) => value));
  const draftKey = `draft ${Object.values(origin).join(" ")}`;
  const drafted = ["name", "source", "fight", "base"];

  const aids = /** @type {HTMLElement} */ (form.querySelector(".aids"));
  /** @type {Record<string, { phrases: string[] }>} */
  const words = JSON.parse(aids.dataset.words ?? "");
  const phrases = Object.values(words).flatMap((language) => language.phrases).sort((a, b) => b.length - a.length);
  const keyword = new RegExp(`^(${phrases.join("|").replaceAll(",", ",?").replaceAll("’", "['’ʼ]")})(?![\\p{L}\\d_'’.]| *[-+*/]?=)`, "u");

  /**
   * @param {any} stream CodeMirror's view of a line.
   * @param {{ indent: number }} state It is that of the next line: deeper after a colon.
   */
  function nextToken(stream, state) {
    if (stream.sol()) state.indent = stream.indentation() + (/:\s*(#.*)?$/.test(stream.string) ? 4 : 0);
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^("[^"]*"?|«[^»]*»?|“[^”]*”?)/)) return "string";
    if (stream.match(/^(\d*[dдк]\d+|\d+(\.\d+)?)/)) return "number";
    if (stream.match(keyword)) return "keyword";
    if (!stream.match(/^\.?[\p{L}_][\p{L}\d_'’]*/u)) stream.next();
    return null;
  }

  // A page that came back from the server already holds what was sent.
  if (!findings.hasChildNodes() && !document.getElementById("error")) {
    club.adopt(draftKey);
    const draft = JSON.parse(club.kept.getItem(draftKey) ?? "{}");
    // A copy that has become a game of its own is edited from that game's page.
    const games = Array.from(document.querySelectorAll(".picker a"), (link) => new URLSearchParams(link.getAttribute("href")?.split("?")[1]).get("rules"));
    if (draft.source && !(draft.base === draft.source && games.includes(draft.name))) {
      document.getElementById("restored")?.toggleAttribute("hidden", draft.source === control("source").value);
      for (const name of drafted) control(name).value = draft[name] ?? control(name).value;
    }
  }

  // Where the build had no CodeMirror, the plain box serves.
  const library = /** @type {any} */ (window).CodeMirror;
  library?.defineMode("rules", () => ({ token: nextToken, startState: () => ({ indent: 0 }), indent: (/** @type {{ indent: number }} */ state) => state.indent }));
  const editor = library?.fromTextArea(control("source"), {
    mode: "rules",
    lineNumbers: true,
    lineWrapping: true,
    indentUnit: 4,
    // As on a phone. The text itself then takes the focus, so a keyboard can scroll it.
    inputStyle: "contenteditable",
    screenReaderLabel: control("source").labels?.[0]?.textContent,
    // Tab must leave the box, or a keyboard could not.
    extraKeys: { Tab: false, "Shift-Tab": false },
  });

  /** @type {{ clear(): void }[]} */
  let notes = [];
  function putFindingsOnLines() {
    for (const note of notes) note.clear();
    notes = Array.from(editor ? findings.querySelectorAll(".mark") : [], (mark) => {
      const note = Object.assign(document.createElement("div"), { textContent: mark.textContent });
      note.className = `line-note ${mark.getAttribute("data-level")}`;
      return editor.addLineWidget(Math.min(Number(mark.getAttribute("data-line")) - 1, editor.lastLine()), note);
    });
  }

  /** @param {{ base?: string }} overrides */
  function keepDraft(overrides = {}) {
    editor?.save();
    club.kept.setItem(draftKey, JSON.stringify({ ...Object.fromEntries(drafted.map((name) => [name, control(name).value])), ...overrides }));
  }
  editor?.on("changes", () => form.dispatchEvent(new Event("input")));
  form.addEventListener("input", () => keepDraft());
  form.addEventListener("checked", putFindingsOnLines);
  // What a draft has published, it may replace unasked. A refusal comes back with the base that still holds.
  form.addEventListener("submit", ({ submitter }) => submitter?.classList.contains("publishes") && keepDraft({ base: control("source").value }));

  const discard = /** @type {HTMLElement} */ (document.getElementById("discard"));
  discard.addEventListener("click", (event) => {
    event.preventDefault();
    if (!confirm(discard.dataset.question)) return;
    club.kept.removeItem(draftKey);
    club.go(`${club.base}/editor?${new URLSearchParams(origin)}`);
  });

  if (findings.hasChildNodes()) putFindingsOnLines();
  else form.dispatchEvent(new Event("check"));
  // The editor has just changed the page's height.
  if (location.hash.endsWith("#findings")) findings.scrollIntoView();
  // Last, since it throws where storage is switched off.
  if (findings.hasChildNodes() || document.getElementById("error")) keepDraft();
})();
