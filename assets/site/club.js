// Which club a page belongs to. A host's clubs share one origin, and so one storage: here each gets a part of its own.
"use strict";
/* exported club */
const club = (() => {
  const { base = "", club: name, keeper } = document.documentElement.dataset;
  const prefix = base && `${base} `;

  /** @param {"localStorage" | "sessionStorage"} kind Asking for it throws where the browser has it switched off. */
  function storageOf(kind) {
    try {
      return window[kind];
    } catch {
      return null;
    }
  }
  const [local, session] = [storageOf("localStorage"), storageOf("sessionStorage")];

  /** @param {Storage | null} storage With none, it reads as empty and refuses to be written, like one that is full. */
  const partOf = (storage) => ({
    getItem: (/** @type {string} */ key) => storage?.getItem(prefix + key) ?? null,
    setItem(/** @type {string} */ key, /** @type {string} */ value) {
      if (!storage) throw new DOMException("Storage is switched off.");
      storage.setItem(prefix + key, value);
    },
    removeItem: (/** @type {string} */ key) => storage?.removeItem(prefix + key),
    keys: () => Object.keys(storage ?? {}).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  });

  /**
   * Rules that were begun on the host's own pages follow their author into a club that he keeps.
   * @param {string} key
   */
  function adopt(key) {
    if (!local || keeper === undefined) return;
    const begun = local.getItem(key);
    if (begun === null || local.getItem(prefix + key) !== null) return;
    local.setItem(prefix + key, begun);
    local.removeItem(key);
  }

  // The host's first page lists the clubs that this browser is signed in to.
  function listOwnClubs() {
    if (!local) return;
    const own = JSON.parse(local.getItem("own clubs") ?? "{}");
    if (base && own[base] !== name) local.setItem("own clubs", JSON.stringify({ ...own, [base]: name }));
    // The host's invitation that led here is spent.
    if (keeper !== undefined) session?.removeItem("invitation");
    const panel = document.getElementById("own-clubs");
    if (!panel) return;
    for (const [path, textContent] of Object.entries(own)) {
      const row = Object.assign(document.createElement("a"), { className: "row", href: `${path}/` });
      row.append(Object.assign(document.createElement("strong"), { textContent }));
      panel.append(row);
      panel.hidden = false;
      const forgetIfGone = (/** @type {Response} */ { status }) => {
        if (status !== 404) return;
        delete own[path];
        local.setItem("own clubs", JSON.stringify(own));
        row.remove();
        panel.hidden = !panel.querySelector("a");
      };
      fetch(`${path}/healthz`).then(forgetIfGone, () => {});
    }
  }

  queueMicrotask(listOwnClubs);
  return {
    // What stands before each of its paths: "/c/ADDRESS", or nothing.
    base,
    // This page's path within it.
    path: location.pathname.slice(base.length) || "/",
    kept: partOf(local),
    keptInTab: partOf(session),
    adopt,
    // The studio has no server, and puts its own in the place of these two.
    /** @type {(address: string, options?: RequestInit) => Promise<Response>} */
    fetch: (address, options) => fetch(address, options),
    /** @type {(address: string) => void} */
    go: (address) => location.assign(address),
  };
})();
