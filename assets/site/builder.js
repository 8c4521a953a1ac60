// The builder: it hides the questions that are not asked, shows an error at its question, and keeps the answers.
"use strict";
(async () => {
  const answersKey = `builder ${document.documentElement.lang}`;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("draft"));
  const findings = /** @type {HTMLElement} */ (document.getElementById("findings"));
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement | null} */ (form.querySelector(`[name="${CSS.escape(name)}"]`));

  /**
   * @param {HTMLElement | null | undefined} question
   * @returns {boolean}
   */
  function isAsked(question) {
    if (!question?.dataset.after) return true;
    const own = question.querySelector("[name]")?.getAttribute("name") ?? "";
    const other = control(own.slice(0, own.lastIndexOf(".") + 1) + question.dataset.after);
    const answers = JSON.parse(question.dataset.answers ?? "");
    const answer = other?.value.trim() ?? "";
    return isAsked(/** @type {HTMLElement | null} */ (other?.closest(".field"))) && (answers.length > 0 ? answers.includes(answer) : answer !== "");
  }

  function hideUnasked() {
    for (const question of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-after]"))) question.hidden = !isAsked(question);
  }

  /**
   * The server numbers only the rows that have something in them.
   * @param {string} path
   */
  function controlAt(path) {
    const [, list, index, part] = path.match(/^(.+)\.(\d+)\.(.+)$/) ?? [];
    if (!list) return control(path);
    const rows = Array.from(form.querySelectorAll(".item")).filter((row) => {
      const boxes = /** @type {HTMLInputElement[]} */ (Array.from(row.querySelectorAll(`[name^="${list}."]`)));
      return !boxes.some((box) => box.checked) && boxes.some((box) => box.type !== "checkbox" && box.value.trim());
    });
    return /** @type {HTMLInputElement | null} */ (rows[Number(index)]?.querySelector(`[name$=".${part}"]`));
  }

  function markMistake() {
    for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
    const wrong = controlAt(findings.querySelector(".error")?.getAttribute("data-field") ?? "");
    wrong?.setAttribute("aria-invalid", "true");
    findings.querySelector(".glance.refused")?.addEventListener("click", (event) => {
      if (!wrong) return;
      event.preventDefault();
      for (let fold = wrong.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
      wrong.focus();
      wrong.scrollIntoView({ block: "center" });
    });
  }

  // Only the server can draw the rows that the answers had.
  async function restoreAnswers() {
    club.adopt(answersKey);
    const body = new URLSearchParams(club.kept.getItem(answersKey) ?? "");
    if (body.size === 0 && club.kept.keys().some((key) => key.startsWith("builder "))) document.getElementById("answers-elsewhere")?.removeAttribute("hidden");
    if (body.size === 0 || findings.hasChildNodes()) return;
    form.inert = true;
    const response = await club.fetch(form.action, { method: "POST", body }).catch(() => null);
    const fresh = response?.ok ? new DOMParser().parseFromString(await response.text(), "text/html").getElementById("draft") : null;
    if (fresh) form.replaceChildren(...fresh.childNodes);
    form.inert = false;
  }

  form.addEventListener("input", () => {
    hideUnasked();
    const answers = Array.from(new FormData(form), ([name, value]) => [name, String(value)]).filter(([name]) => name !== "_token");
    club.kept.setItem(answersKey, String(new URLSearchParams(answers)));
  });
  form.addEventListener("checked", markMistake);
  form.addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target);
    if (button.id !== "discard") return;
    event.preventDefault();
    if (!confirm(button.dataset.question)) return;
    club.kept.removeItem(answersKey);
    club.go(form.action);
  });
  hideUnasked();
  await restoreAnswers();
  hideUnasked();
  if (findings.hasChildNodes()) markMistake();
  else form.dispatchEvent(new Event("check"));
})();
