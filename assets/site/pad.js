// The fights on a referee's pad stay in the browser, so that he can come back to them days later.
"use strict";
(() => {
  /** @typedef {{title: string, fight: string, changed: number}} Kept */
  const prefix = "pad ";
  const root = /** @type {HTMLElement} */ (document.getElementById("pads"));
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @type {(key: string) => Kept | null} */
  const keptAt = (key) => JSON.parse(club.kept.getItem(key) ?? "null");

  /** @param {string} key */
  function offer(key) {
    const { title, fight, changed } = /** @type {Kept} */ (keptAt(key));
    const form = /** @type {HTMLFormElement} */ (/** @type {HTMLTemplateElement} */ (part("template")).content.children[0].cloneNode(true));
    const [open, forget] = form.querySelectorAll("button");
    form.fight.value = fight;
    open.textContent = `${title} · ${new Date(changed * 1000).toLocaleDateString(document.documentElement.lang)}`;
    forget.type = "button";
    forget.addEventListener("click", () => {
      if (!confirm(`${title}. ${root.dataset.forget}`)) return;
      club.kept.removeItem(key);
      form.remove();
      part(".panel").hidden = !root.querySelector("form");
    });
    part(".panel").append(form);
    part(".panel").hidden = false;
  }

  /**
   * A page from the browser's history must not take the place of later steps.
   * @param {string} fight
   * @param {string} key
   */
  function branchOff(fight, key) {
    const copy = JSON.stringify({ ...JSON.parse(fight), key: String(Date.now()) });
    for (const form of document.forms) if (form.fight) form.fight.value = copy;
    offer(prefix + key);
    part("[name=forget]").remove();
  }

  /** @param {string} fight */
  function keep(fight) {
    const { key, changed } = JSON.parse(fight);
    if ((keptAt(prefix + key)?.changed ?? 0) > changed) return branchOff(fight, key);
    club.kept.setItem(prefix + key, JSON.stringify({ title: root.dataset.title, fight, changed }));
  }

  function listAll() {
    const keys = club.kept.keys().filter((key) => key.startsWith(prefix));
    for (const key of keys.sort((one, other) => (keptAt(other)?.changed ?? 0) - (keptAt(one)?.changed ?? 0))) offer(key);
  }

  function refresh() {
    for (const form of root.querySelectorAll("form")) form.remove();
    try {
      if (root.dataset.fight) keep(root.dataset.fight);
      else listAll();
    } catch {
      part(".unkept").hidden = !root.dataset.fight;
    }
  }

  part(root.dataset.fight ? "h2" : ".newer").hidden = true;
  // The Back button may bring a page back without running its scripts again.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
})();
