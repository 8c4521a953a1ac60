// Remembers each state of a fight or a roll that this browser saw, and the seals and phrases that it gave. Verify
// compares the proof with them, which shows a record that was rewritten although every hash in it is right.
"use strict";
(() => {
  // For one record, at about 200 bytes each. The earliest and the latest are kept.
  const mostStates = 50;

  /**
   * @param {(memory: any) => void} change
   */
  function update(change) {
    const box = document.getElementById("verify");
    if (!box) return;
    const key = `seen ${box.dataset.record}`;
    try {
      const memory = JSON.parse(club.kept.getItem(key) ?? "null") ?? { seen: [], given: [] };
      change(memory);
      box.dataset.memory = JSON.stringify(memory);
      club.kept.setItem(key, box.dataset.memory);
    } catch {
      // Storage is switched off or full. Verify then says that it has nothing to compare with.
    }
  }

  /** @param {HTMLFormElement} form */
  const nameOf = (form) => `${form.getAttribute("action")} ${form.dataset.phrase}`;

  function noteState() {
    update((memory) => {
      const now = JSON.parse(document.getElementById("verify")?.dataset.seen ?? "");
      // What was sent counts as given only if the club no longer asks for it, and did not refuse it.
      const { text, form } = memory.sent ?? {};
      const isAsked = Array.from(document.forms).some((one) => nameOf(one) === form);
      if (text && !isAsked && !document.getElementById("error")) memory.given.push(text);
      delete memory.sent;
      if (memory.seen.some((/** @type {any} */ { history }) => history === now.history)) return;
      if (memory.seen.length >= mostStates) memory.seen.splice(mostStates / 2, 1);
      memory.seen.push(now);
    });
  }

  document.addEventListener("submit", ({ target }) => {
    if (!(target instanceof HTMLFormElement) || !target.dataset.phrase) return;
    const typed = String(target.seal?.value ?? target.phrase.value);
    // The club tidies spaces and capitals in ways of its own, so only what it will keep as it is can be looked for.
    if (/^[0-9a-f]+$/.test(typed) || (!target.seal && /^\S+( \S+)*$/.test(typed))) update((memory) => (memory.sent = { text: typed, form: nameOf(target) }));
  });
  document.addEventListener("renewed", noteState);
  noteState();
})();
