// Sends a form only when the site answers, keeps a pasted roster when the rules change, sends Enter to the right button,
// reads chosen sheets before a practice fight, and shows what a correction replaces.
"use strict";
(() => {
  const rosterKey = "pasted roster";
  const patience = 10_000;

  /**
   * A browser that cannot send a form leaves the page for its own error, and may lose what was typed. So the site is
   * asked something small first.
   * @param {SubmitEvent} event
   */
  async function sendIfConnected(event) {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post" || event.defaultPrevented || form.dataset.sending === "now") return;
    event.preventDefault();
    if (form.dataset.sending) return;
    form.querySelector(".unreached")?.remove();
    form.dataset.sending = "soon";
    submitter?.setAttribute("aria-busy", "true");
    const isConnected = await fetch(`${club.base}/healthz`, { signal: AbortSignal.timeout(patience) }).then(({ status }) => status < 500, () => false);
    if (isConnected) {
      form.dataset.sending = "now";
      form.requestSubmit(submitter);
      // A download leaves the page where it is.
      await new Promise((resume) => setTimeout(resume, patience));
    } else {
      const textContent = document.getElementById("announcer")?.dataset.offline;
      const note = Object.assign(document.createElement("p"), { className: "error unreached", role: "alert", textContent });
      (submitter?.closest(".buttons") ?? submitter ?? form.firstChild)?.before(note);
    }
    delete form.dataset.sending;
    submitter?.removeAttribute("aria-busy");
  }

  const rosterBox = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector("textarea[name=roster], form[action$='/roster'] textarea"));

  function restoreRoster() {
    const [box, pasted] = [rosterBox(), club.keptInTab.getItem(rosterKey)];
    if (box && pasted) box.value = pasted;
    club.keptInTab.removeItem(rosterKey);
  }

  /**
   * Sheets that were ticked or pasted are in forms of their own, so the fight would begin without them.
   * @param {SubmitEvent} event
   */
  function takeSheetsFirst(event) {
    if (!(event.target instanceof HTMLFormElement) || !event.target.matches("[action$='/practice/fight']")) return;
    const filled = Array.from(document.forms).find(
      (form) => form.matches("[action$='/practice/sheets']") && (form.querySelector("input:checked") || form.querySelector("textarea")?.value.trim()),
    );
    if (!filled) return;
    event.preventDefault();
    event.stopPropagation();
    filled.requestSubmit();
  }

  function showPresentValue() {
    const note = document.getElementById("present-value");
    const [fighter, field] = note?.closest("form")?.querySelectorAll("select") ?? [];
    if (note && field) note.querySelector("strong")?.replaceChildren(JSON.parse(note.dataset.values ?? "")[fighter.selectedIndex][field.selectedIndex]);
  }

  // A browser would press the form's first button, which may belong to another tool.
  document.addEventListener("keydown", (event) => {
    const box = event.target;
    if (event.key !== "Enter" || event.isComposing || !(box instanceof HTMLInputElement) || !box.form) return;
    const next = Array.from(box.form.querySelectorAll("button")).find((button) => box.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING);
    if (!next) return;
    event.preventDefault();
    // Buttons that stand for a move's words are a choice, and one that cannot be taken back.
    if (next.name.startsWith("with.")) box.blur();
    else next.click();
  });
  document.addEventListener("submit", takeSheetsFirst, { capture: true });
  document.addEventListener("submit", sendIfConnected);
  document.addEventListener("click", ({ target }) => {
    const box = rosterBox();
    if (box && target instanceof Element && target.closest(".picker a")) club.keptInTab.setItem(rosterKey, box.value);
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
    target.setCustomValidity(target.files[0].size > Number(target.dataset.most) ? (target.dataset.tooLarge ?? "") : "");
  });
  document.addEventListener("change", showPresentValue);
  document.addEventListener("renewed", showPresentValue);
  document.addEventListener("renewed", restoreRoster);
  showPresentValue();
  restoreRoster();
})();
