// Sends the rules that are being written whenever they change, and shows what comes back beside them.
// The form hears "checked" after each time, and "check" makes it send at once.
"use strict";
(() => {
  const pause = 900;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("draft"));
  const findings = /** @type {HTMLElement} */ (document.getElementById("findings"));

  /**
   * The fighters' forms are replaced only when the sheet has changed, since somebody may be typing in them.
   * @param {Document} page
   */
  function renewFighters(page) {
    const [present, fresh] = [document.getElementById("fighters"), page.getElementById("fighters")];
    if (fresh?.dataset.shape && fresh.dataset.shape !== present?.dataset.shape) present?.replaceWith(fresh);
  }

  // One check runs at a time, and a change made meanwhile brings another.
  let isChecking = false;
  let isStale = false;
  let timer = 0;
  async function check() {
    // In the studio a timer outlasts its page.
    if (!form.isConnected) return;
    clearTimeout(timer);
    timer = 0;
    isStale = true;
    findings.setAttribute("aria-busy", "true");
    if (isChecking) return;
    isChecking = true;
    let isEstimate = false;
    // An estimate of the odds comes first, and is refined unless the rules have changed meanwhile.
    while (isStale || (!timer && isEstimate)) {
      const isQuick = isStale;
      isStale = false;
      const opened = new Set(Array.from(findings.querySelectorAll(".drawer[open] > summary"), ({ textContent }) => textContent));
      try {
        const body = new URLSearchParams(Array.from(new FormData(form), ([name, value]) => [name, String(value)]));
        if (isQuick) body.set("quick", "true");
        const response = await club.fetch(form.action, { method: "POST", body });
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        const fresh = response.ok ? page.getElementById("findings") : page.getElementById("error");
        findings.replaceChildren(...(fresh?.childNodes ?? []));
        renewFighters(page);
      } catch {
        findings.replaceChildren(document.getElementById("announcer")?.dataset.offline ?? "");
      }
      for (const summary of findings.querySelectorAll(".drawer > summary")) summary.parentElement?.toggleAttribute("open", opened.has(summary.textContent));
      isEstimate = isQuick && findings.querySelector(".provisional") !== null;
      if (isStale) continue;
      if (!timer) findings.removeAttribute("aria-busy");
      form.dispatchEvent(new Event("checked"));
    }
    isChecking = false;
  }

  form.addEventListener("check", check);
  form.addEventListener("input", () => {
    findings.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(check, pause);
  });
})();
