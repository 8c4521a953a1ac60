// Puts back what was typed on a page when Back or Forward leads to it again, as a browser does.
"use strict";
/* exported typed */
const typed = (() => {
  /** @type {Map<string, Map<string, {value: string, checked: boolean}>>} By a page's address, and then by a control. */
  const pages = new Map();
  /** @type {WeakSet<EventTarget>} */
  const touched = new WeakSet();
  // The editor and the builder keep their own drafts.
  const controls = () => /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("form:not(#draft) [name]:not(button, [type=file], [type=hidden])"));
  /** @param {HTMLInputElement} control */
  const keyOf = ({ form, name, type, value }) => [form?._form?.value, name, type === "checkbox" || type === "radio" ? value : ""].join(" ");

  document.addEventListener("input", ({ target }) => target && touched.add(target));
  return {
    /** @param {string} address Of the page that is being left. */
    remember(address) {
      const changed = Array.from(controls()).filter((control) => touched.has(control));
      pages.set(address, new Map(changed.map((control) => [keyOf(control), { value: control.value, checked: control.checked }])));
    },
    /** @param {string} address */
    restore(address) {
      for (const control of controls()) {
        const kept = pages.get(address)?.get(keyOf(control));
        if (!kept) continue;
        Object.assign(control, kept);
        control.closest("details")?.setAttribute("open", "");
        for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
      }
    },
  };
})();
