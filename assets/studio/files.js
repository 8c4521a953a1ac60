// Saves what a page holds as a file, and takes a file that is dropped on a page to that page's form.
"use strict";
(() => {
  /** @param {HTMLButtonElement} button */
  function save({ dataset, form }) {
    const valueOf = (/** @type {string} */ name) => /** @type {HTMLInputElement | null | undefined} */ (form?.querySelector(`[name=${name}]`))?.value ?? "";
    const download = dataset.text ? dataset.file : valueOf("name") + dataset.file;
    // With a type of text, a phone adds ".txt" to the name.
    const href = URL.createObjectURL(new Blob([dataset.text ?? valueOf("source")], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const fileBox = () => /** @type {HTMLInputElement | null} */ (document.querySelector("input[type=file]"));

  document.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && target.dataset.file && save(target));
  document.addEventListener("dragover", (event) => fileBox() && event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const box = fileBox();
    if (!box || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    box.files = event.dataTransfer.files;
    box.closest("details")?.setAttribute("open", "");
    box.dispatchEvent(new Event("change", { bubbles: true }));
    box.form?.requestSubmit();
  });
})();
