// For typing rules on a phone: completions, a row of keys, and recipes.
"use strict";
(() => {
  const editor = /** @type {any} */ (document.querySelector(".CodeMirror"))?.CodeMirror;
  if (!editor) return;
  const mostCompletions = 6;
  const aids = /** @type {HTMLElement} */ (document.querySelector(".aids"));
  const completions = /** @type {HTMLElement} */ (aids.querySelector(".completions"));
  const recipes = /** @type {HTMLElement} */ (document.getElementById("recipes"));
  /** @type {Record<string, { line: string, phrases: string[], names: string[] }>} */
  const words = JSON.parse(aids.dataset.words ?? "");
  aids.hidden = recipes.hidden = false;

  const plain = (/** @type {string} */ text) => text.toLowerCase().replaceAll("ё", "е").replace(/['ʼ]/g, "’").replaceAll(",", "");

  function languageOfFile() {
    const first = plain(editor.getValue().match(/^[^#\s].*/m)?.[0] ?? "").replaceAll(" ", "");
    return Object.keys(words).find((code) => first.startsWith(plain(words[code].line).replaceAll(" ", ""))) ?? "en";
  }

  /**
   * The author's own names come first, and only names follow a point.
   * @param {string} composed A word that a phone's keyboard is still composing, and that the editor has not yet taken.
   */
  function offerCompletions(composed) {
    const cursor = editor.getCursor();
    const taken = editor.getLine(cursor.line).slice(0, cursor.ch);
    const before = composed ? taken.replace(/[\p{L}\d]*$/u, "") + composed : taken;
    const code = editor.getValue().replace(/"[^"\n]*"|«[^»\n]*»|#.*/g, " ");
    const { phrases, names } = words[languageOfFile()];
    const grammar = new Set(phrases.flatMap((phrase) => plain(phrase).split(" ")));
    const own = (code.match(/(?<![\p{L}\d_'’])[\p{L}_][\p{L}\d_'’]+/gu) ?? []).filter((/** @type {string} */ name) => !grammar.has(plain(name)));
    const isInText = before.split('"').length % 2 === 0 && !/\{[^}]*$/.test(before);
    /** @type {Map<string, number>} */
    const found = new Map();
    // A phrase may have begun several words back.
    for (const { index } of isInText ? [] : before.matchAll(/(?<![\p{L}\d_'’])(?=[\p{L}_])|(?<=[\p{L}\]]\.)$/gu)) {
      const typed = plain(before.slice(index));
      for (const word of before[index - 1] === "." ? [...own, ...names] : [...own, ...phrases, ...names]) {
        if (!found.has(word) && plain(word).startsWith(typed) && plain(word) !== typed) found.set(word, index);
      }
    }
    completions.replaceChildren(
      ...Array.from(found, ([word, from]) => {
        const button = Object.assign(document.createElement("button"), { type: "button", className: "second", textContent: word });
        Object.assign(button.dataset, { word: phrases.includes(word) ? `${word} ` : word, from });
        return button;
      }).slice(0, mostCompletions),
    );
  }

  /** @param {string} signs A pair goes round the cursor. */
  function type(signs) {
    // A completed phrase has left a space, and a colon needs none.
    const cursor = editor.getCursor();
    if (signs === ":" && /\S $/.test(editor.getLine(cursor.line).slice(0, cursor.ch))) editor.execCommand("delCharBefore");
    editor.replaceSelection(signs[0] + (signs.length > 1 ? editor.getSelection() + signs[1] : ""));
    if (signs.length > 1) editor.execCommand("goCharLeft");
  }

  editor.on("cursorActivity", () => offerCompletions(""));
  editor.getInputField().addEventListener("compositionupdate", (/** @type {CompositionEvent} */ event) => offerCompletions(event.data));
  // The text keeps the focus, so that the phone's keyboard stays open.
  aids.addEventListener("mousedown", (event) => event.preventDefault());
  aids.addEventListener("click", ({ target }) => {
    const { command, signs, word, from } = /** @type {HTMLElement} */ (target).dataset;
    // At a touch, CodeMirror takes the word that is being composed.
    editor.getInputField().dispatchEvent(new Event("touchstart"));
    if (word) editor.replaceRange(word, { line: editor.getCursor().line, ch: Number(from) }, editor.getCursor());
    if (command) editor.execCommand(command);
    if (signs) type(signs);
    editor.focus();
  });
  recipes.addEventListener("click", ({ target }) => {
    const { recipe } = /** @type {HTMLElement} */ (target).dataset;
    if (!recipe) return;
    const line = editor.lineCount();
    editor.replaceRange(`${editor.getValue().endsWith("\n") ? "" : "\n"}\n${JSON.parse(recipe)[languageOfFile()]}`, { line });
    editor.scrollIntoView({ line: editor.lastLine(), ch: 0 });
    recipes.removeAttribute("open");
    aids.scrollIntoView();
  });
})();
