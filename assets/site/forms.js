// Keeps a move's description until the move is made, sends Enter to the right button, and shows what a correction replaces.
"use strict";
(() => {
  const sentKey = "sent description";
  /** @param {HTMLFormElement} form */
  const keyOf = (form) => `description ${form._form?.value}`;
  /** @param {HTMLFormElement} form */
  const descriptionIn = (form) => /** @type {HTMLTextAreaElement | null} */ (form.querySelector('[name="move.description"]'));

  // A move was made if the page that answered it has no error. Back proves nothing: the answer may never have come.
  function forgetMadeMove() {
    const sent = sessionStorage.getItem(sentKey);
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (sent && !document.getElementById("error") && arrival?.type !== "back_forward") sessionStorage.removeItem(sent);
    sessionStorage.removeItem(sentKey);
  }

  function restoreDescriptions() {
    for (const form of document.forms) {
      const box = descriptionIn(form);
      if (box) box.value ||= sessionStorage.getItem(keyOf(form)) ?? "";
    }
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
    next.click();
  });
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement && target.form && target === descriptionIn(target.form)) sessionStorage.setItem(keyOf(target.form), target.value);
  });
  document.addEventListener("submit", ({ target }) => {
    if (target instanceof HTMLFormElement && descriptionIn(target)) sessionStorage.setItem(sentKey, keyOf(target));
  });
  document.addEventListener("change", showPresentValue);
  document.addEventListener("renewed", showPresentValue);
  document.addEventListener("renewed", restoreDescriptions);
  showPresentValue();
  forgetMadeMove();
  restoreDescriptions();
})();
