// A move or a challenge that is being written outlasts a lost connection, and is forgotten once it is on the record.
"use strict";
(() => {
  /** @typedef {{text: string, choices: string[][], seen?: string, wasSent?: boolean}} Draft */
  const sentKey = "sent draft";
  const prefix = "draft ";
  const words = () => document.getElementById("announcer")?.dataset ?? {};
  /** @param {HTMLFormElement} form */
  const keyOf = (form) => prefix + form._form?.value;
  /** @param {HTMLFormElement} form */
  const textIn = (form) => /** @type {HTMLTextAreaElement | null} */ (form.querySelector('[name="move.description"], [name=words]'));
  /** @param {HTMLFormElement} form */
  const choicesIn = (form) => /** @type {HTMLInputElement[]} */ (Array.from(form.querySelectorAll("fieldset.options :is(input, select)")));
  /** @type {(key: string) => Draft | null} */
  const draftAt = (key) => JSON.parse(club.kept.getItem(key) ?? "null");
  const tidy = (/** @type {string | null} */ text) => (text ?? "").trim().replace(/\s+/g, " ");

  /**
   * @param {HTMLFormElement} form
   * @param {boolean} wasSent
   */
  function keep(form, wasSent) {
    const box = textIn(form);
    if (!box) return;
    const choices = choicesIn(form).filter((control) => control.type !== "radio" || control.checked).map(({ name, value }) => [name, value]);
    club.kept.setItem(keyOf(form), JSON.stringify({ text: box.value, choices, seen: form.seen?.value, wasSent }));
    if (wasSent) club.keptInTab.setItem(sentKey, keyOf(form));
  }

  // The club answers a move that it has made, and no other, with a redirect to the fight. If that answer was lost,
  // the sign is that the page quotes the text.
  function forgetWhatArrived() {
    const sent = club.keptInTab.getItem(sentKey);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const isAnswer = arrival?.type === "navigate" && arrival.redirectCount > 0;
    // A practice move is not worth keeping once it was sent.
    if (isAnswer && (sent?.includes(`${club.path}/moves`) || sent?.includes("/practice/"))) club.kept.removeItem(sent ?? "");
    club.keptInTab.removeItem(sentKey);
    const quotes = Array.from(document.querySelectorAll("main blockquote"), (quote) => tidy(quote.textContent));
    for (const key of club.kept.keys().filter((one) => one.startsWith(prefix))) {
      const draft = draftAt(key);
      const text = draft?.wasSent && tidy(draft.text);
      if (text && quotes.some((quote) => quote.endsWith(text))) club.kept.removeItem(key);
    }
  }

  /** @param {HTMLFormElement} form */
  function restore(form) {
    const [box, draft] = [textIn(form), draftAt(keyOf(form))];
    if (!box || !draft) return;
    box.value ||= draft.text;
    // What was chosen for another position may mean something else now.
    if (draft.seen === undefined || draft.seen !== form.seen?.value) return;
    for (const control of choicesIn(form)) {
      const value = draft.choices.find(([name]) => name === control.name)?.[1];
      if (control.type === "radio") control.checked = control.value === value;
      else if (value !== undefined) control.value = value;
      if (control.checked) control.closest("details")?.setAttribute("open", "");
    }
  }

  // The time ran out, or the fight was stopped, while this was being written.
  function showOrphans() {
    const news = document.getElementById("news");
    const forms = Array.from(document.forms, keyOf);
    for (const key of club.kept.keys()) {
      const text = key.startsWith(`${prefix}${news?.dataset.address}/moves`) && !forms.includes(key) && draftAt(key)?.text;
      if (!text || document.querySelector(".unsent")) continue;
      const label = document.createElement("label");
      label.append(Object.assign(document.createElement("span"), { textContent: words().unsent }));
      label.append(Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 4 }));
      const box = Object.assign(document.createElement("div"), { className: "field unsent" });
      box.append(label);
      news?.after(box);
    }
  }

  function showDrafts() {
    forgetWhatArrived();
    for (const form of document.forms) restore(form);
    showOrphans();
  }

  document.addEventListener("input", ({ target }) => {
    const form = target instanceof Element && target.closest("form");
    if (form) keep(form, false);
  });
  document.addEventListener("submit", ({ target }) => target instanceof HTMLFormElement && keep(target, true));
  document.addEventListener("renewed", showDrafts);
  showDrafts();
})();
