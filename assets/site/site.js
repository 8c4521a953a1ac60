// Small comforts on pages that also work without them: signing in, invitations, copying, phrases and growing lists.
"use strict";
(() => {
  document.documentElement.classList.add("scripted-page");

  /** @param {ArrayBuffer | Uint8Array} bytes */
  const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const freshPhrase = () => hex(crypto.getRandomValues(new Uint8Array(16)));

  function signIn() {
    const form = document.querySelector("form#entrance");
    if (!(form instanceof HTMLFormElement) || location.hash.length < 2 || location.hash === "#main") return;
    form.link.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    form.submit();
  }

  // It is kept for the tab, since a change of language or a look at the rules drops it from the address.
  function takeInvitation() {
    const field = document.getElementById("invitation");
    const box = field?.querySelector("input");
    if (!field || !box) return;
    if (/^#[0-9a-f]+$/.test(location.hash)) club.keptInTab.setItem("invitation", location.hash.slice(1));
    box.value ||= club.keptInTab.getItem("invitation") ?? "";
    field.hidden = box.value !== "" && !field.querySelector(".error");
  }

  function offerDeviceZone() {
    const form = document.querySelector("[name=device_zone]")?.closest("form");
    if (!form) return;
    const format = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "longGeneric" });
    form.device_zone.value = format.resolvedOptions().timeZone;
    form.time_zone.placeholder = format.formatToParts().find(({ type }) => type === "timeZoneName")?.value ?? "";
  }

  /** @param {HTMLButtonElement} button */
  async function copy(button) {
    const source = button.closest(".copy")?.querySelector("textarea, code");
    if (!source) return;
    try {
      await navigator.clipboard.writeText(source instanceof HTMLTextAreaElement ? source.value : (source.textContent ?? ""));
    } catch {
      // Plain HTTP has no clipboard. If this fails too, the text is left selected.
      source.closest("details")?.setAttribute("open", "");
      if (source instanceof HTMLTextAreaElement) source.select();
      else getSelection()?.selectAllChildren(source);
      if (!document.execCommand("copy")) return;
    }
    button.dataset.label ??= button.textContent ?? "";
    button.textContent = `✓ ${button.dataset.copied}`;
    document.getElementById("announcer")?.replaceChildren(button.dataset.copied ?? "");
    setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 2500);
  }

  /**
   * A sealed phrase is kept in this browser until it is called for.
   * @param {HTMLFormElement} form
   */
  async function offerPhrase(form) {
    const key = form.dataset.phrase ?? "";
    form.querySelector(".seal-by-hand")?.toggleAttribute("hidden", Boolean(crypto.subtle));
    if (form.dataset.sealed === undefined) {
      form.phrase.value ||= freshPhrase().slice(0, 16);
    } else if (form.phrase) {
      form.phrase.value ||= club.kept.getItem(key) ?? "";
      form.querySelector(".phrase-elsewhere")?.toggleAttribute("hidden", club.kept.getItem(key) !== null);
    } else if (crypto.subtle && !form.seal.value) {
      const phrase = club.kept.getItem(key) ?? freshPhrase();
      club.kept.setItem(key, phrase);
      form.seal.value = hex(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${key.split(" ")[0]} ${phrase}`)));
    }
  }

  function fillPhrases() {
    for (const form of document.forms) if (form.dataset.phrase) offerPhrase(form);
    for (const box of document.querySelectorAll("[data-kept-phrase]")) {
      const phrase = club.kept.getItem(box.getAttribute("data-kept-phrase") ?? "");
      box.toggleAttribute("hidden", phrase === null);
      box.querySelector("textarea")?.replaceChildren(phrase ?? "");
    }
    for (const input of document.querySelectorAll("input")) {
      if (input.dataset.fresh !== undefined) input.value = freshPhrase().slice(0, 16);
    }
  }

  /**
   * Opening the spare item of a list makes the next one.
   * @param {HTMLDetailsElement} spare
   */
  function growList(spare) {
    const { list, index, most } = spare.dataset;
    const next = Number(index) + 1;
    if (!spare.open || !(next < Number(most))) return;
    const twin = /** @type {HTMLDetailsElement} */ (spare.cloneNode(true));
    twin.open = false;
    twin.dataset.index = String(next);
    for (const attribute of ["name", "data-list"]) {
      for (const part of twin.querySelectorAll(`[${attribute}]`)) {
        part.setAttribute(attribute, (part.getAttribute(attribute) ?? "").replace(`${list}.${index}.`, () => `${list}.${next}.`));
      }
    }
    delete spare.dataset.index;
    spare.after(twin);
  }

  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.copied) copy(target);
    // It fails if he closes the phone's list of apps, which is no fault.
    if (target instanceof HTMLButtonElement && target.dataset.share) navigator.share({ text: target.dataset.share }).catch(() => {});
  });
  document.addEventListener("toggle", ({ target }) => target instanceof HTMLDetailsElement && growList(target), true);
  document.addEventListener("renewed", fillPhrases);
  window.addEventListener("hashchange", signIn);
  window.addEventListener("hashchange", takeInvitation);
  for (const button of document.querySelectorAll("[data-share]")) button.toggleAttribute("hidden", !("share" in navigator));
  signIn();
  takeInvitation();
  fillPhrases();
  offerDeviceZone();
})();
