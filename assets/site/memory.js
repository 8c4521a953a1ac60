// Remembers each state of a fight or a roll that this browser saw, and the seals and phrases that it gave. Verify
// compares the proof with them, which shows a record that was rewritten although every hash in it is right.
"use strict";
(() => {
  // Each takes about 200 bytes. The first is always kept, since it has the commitment as it was first shown.
  const mostStates = 50;

  /**
   * @param {(memory: any) => void} change
   */
  function update(change) {
    const box = document.getElementById("verify");
    if (!box) return;
    const key = `seen ${box.dataset.record}`;
    try {
      const memory = JSON.parse(localStorage.getItem(key) ?? "null") ?? { seen: [], given: [] };
      change(memory);
      box.dataset.memory = JSON.stringify(memory);
      localStorage.setItem(key, box.dataset.memory);
    } catch {
      // Storage is switched off or full. Verify then says that it has nothing to compare with.
    }
  }

  function noteState() {
    update((memory) => {
      const now = JSON.parse(document.getElementById("verify")?.dataset.seen ?? "");
      // What was sent counts as given only if the club took it, and did not show its form again with an error.
      if (memory.sent && !document.getElementById("error")) memory.given.push(memory.sent);
      delete memory.sent;
      if (memory.seen.some((/** @type {any} */ { history }) => history === now.history)) return;
      // Those in the middle give way. A rewritten past changes every later state as well.
      if (memory.seen.length >= mostStates) memory.seen.splice(mostStates / 2, 1);
      memory.seen.push(now);
    });
  }

  document.addEventListener("submit", ({ target }) => {
    if (!(target instanceof HTMLFormElement) || !target.dataset.phrase) return;
    const typed = String(target.seal?.value ?? target.phrase.value);
    // The club tidies spaces and capitals in ways of its own, so only what it will keep as it is can be looked for.
    if (/^[0-9a-f]+$/.test(typed) || (!target.seal && /^\S+( \S+)*$/.test(typed))) update((memory) => (memory.sent = typed));
  });
  document.addEventListener("renewed", noteState);
  noteState();
})();
