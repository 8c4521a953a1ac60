// Brings in the slow parts of a page, follows a long calculation, and renews the page when somebody else has moved.
"use strict";
(() => {
  const pause = 2500;
  const runPause = 700;
  // A phone that changes networks leaves a request open for ever.
  const patience = 10_000;
  // Too many requests, or a busy or restarting server: the run goes on behind them.
  const passingRefusals = [429, 502, 503, 504];

  /**
   * @param {string} address
   * @param {RequestInit} [options]
   */
  async function fetchPage(address, options) {
    const response = await club.fetch(address, options);
    return { ok: response.ok, status: response.status, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  }

  /** @param {Element} place */
  async function loadSlowPart(place) {
    const form = /** @type {HTMLFormElement | null} */ (place.querySelector(":scope > form"));
    const fields = form ? Array.from(new FormData(form), ([name, value]) => [name, String(value)]) : [];
    place.setAttribute("aria-busy", "true");
    try {
      const { page } = await (form
        ? fetchPage(form.action, { method: "POST", body: new URLSearchParams(fields) })
        : fetchPage(place.querySelector("a")?.href ?? ""));
      const part = page.getElementById("slow-part");
      if (part) place.replaceChildren(...part.childNodes);
      else place.prepend(page.getElementById("error") ?? "");
      // A first estimate comes with the way to a closer answer.
      place.querySelectorAll(".deferred").forEach(loadSlowPart);
    } catch {
      place.prepend(document.getElementById("announcer")?.dataset.offline ?? "");
    }
    place.removeAttribute("aria-busy");
  }

  // Only what comes near the screen is worked out.
  const nearScreen = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        if (!isIntersecting) continue;
        nearScreen.unobserve(target);
        loadSlowPart(target);
      }
    },
    { rootMargin: "600px" },
  );
  const watchSlowParts = () => document.querySelectorAll(".deferred").forEach((place) => nearScreen.observe(place));

  /**
   * The controls and folds of a page, by names that outlast a renewal.
   * @param {Element} main
   */
  function controlsOf(main) {
    /** @type {Map<string, any>} */
    const controls = new Map();
    for (const form of main.querySelectorAll("form")) {
      for (const control of form.querySelectorAll("input:not([type=hidden]), select, textarea")) {
        controls.set([form._form?.value, control.getAttribute("name"), control.matches("[type=radio]") && control.getAttribute("value")].join(), control);
      }
    }
    for (const fold of main.querySelectorAll("details.drawer")) controls.set(fold.firstElementChild?.textContent ?? "", fold);
    return controls;
  }

  /**
   * A protocol only grows, so its sums keep their places.
   * @param {Element} old
   * @param {Element} fresh
   */
  function keepWhatWasRead(old, fresh) {
    for (const part of ["section.protocol", "#latest"]) {
      const sums = fresh.querySelectorAll(`${part} details`);
      for (const [index, was] of old.querySelectorAll(`${part} details`).entries()) {
        const isSame = was.firstElementChild?.textContent === sums[index]?.firstElementChild?.textContent;
        if (isSame && was.hasAttribute("open")) sums[index].setAttribute("open", "");
      }
    }
    const [checked, box] = [old.querySelector(".verify[data-verdict]"), fresh.querySelector(".verify")];
    if (!checked || !box) return;
    box.setAttribute("data-verdict", checked.getAttribute("data-verdict") ?? "");
    box.querySelector("[role=status]")?.replaceChildren(...(checked.querySelector("[role=status]")?.childNodes ?? []));
  }

  /** @param {boolean} isOffline */
  function showConnection(isOffline) {
    document.getElementById("offline")?.remove();
    if (!isOffline) return;
    const textContent = document.getElementById("announcer")?.dataset.stale;
    document.body.append(Object.assign(document.createElement("p"), { id: "offline", role: "status", textContent }));
  }

  const news = () => document.getElementById("news")?.dataset;
  const readKey = `read ${document.getElementById("verify")?.dataset.record}`;
  // How many of the fight's entries this browser's owner has seen. A page that renews itself in a pocket shows him nothing.
  let read = Number((news() && club.kept.getItem(readKey)) ?? news()?.from);

  function markRead() {
    const told = news()?.told;
    if (told && !document.hidden) club.kept.setItem(readKey, String((read = Number(told))));
  }

  /** @param {HTMLElement} old */
  async function renew(old) {
    // After a refused form, the address is that form's and not the page's.
    const fight = news()?.address;
    const own = club.path.replace(/^(\/applications)\/.*|(\d+)\/\w+$/, "$1$2");
    const { ok, page } = await fetchPage(club.base + (fight ? `${fight}?since=${read}` : own), {
      signal: AbortSignal.timeout(3 * patience),
    });
    const fresh = page.querySelector("main");
    // A form that is taken off the page cannot be sent.
    if (!ok || !fresh || old.querySelector("[data-sending]")) return;
    const before = controlsOf(old);
    const focused = document.activeElement;
    old.replaceWith(fresh);
    keepWhatWasRead(old, fresh);
    for (const [name, control] of controlsOf(fresh)) {
      const was = before.get(name);
      if (!was) continue;
      if (control instanceof HTMLDetailsElement) control.open = was.open;
      else if (control.matches("[type=radio], [type=checkbox]")) control.checked = was.checked;
      else if (!(control instanceof HTMLSelectElement) || Array.from(control.options).some(({ value }) => value === was.value)) control.value = was.value;
      if (was === focused) control.focus();
    }
    document.getElementById("announcer")?.replaceChildren(fresh.querySelector(".outcome")?.textContent ?? "");
    document.title = (fresh.querySelector(".turn, .yours") ? "● " : "") + page.title;
    document.dispatchEvent(new Event("renewed"));
  }

  async function showUnread() {
    const main = document.querySelector("main");
    if (main && read < Number(news()?.from) && !document.getElementById("error")) await renew(main);
    markRead();
    for (const sign of ["pointerdown", "keydown"]) document.addEventListener(sign, markRead);
  }

  function showTimeLeft() {
    const deadline = document.getElementById("deadline");
    if (!deadline) return;
    const { lang } = document.documentElement;
    const moment = new Date(Number(deadline.dataset.moment) * 1000);
    const minutes = Math.max(0, Math.ceil((moment.getTime() - Date.now()) / 60_000));
    const left = new Intl.RelativeTimeFormat(lang);
    const when = moment.toLocaleString(lang, { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    const soon = minutes < 120 ? left.format(minutes, "minute") : minutes < 2880 ? left.format(Math.floor(minutes / 60), "hour") : left.format(Math.floor(minutes / 1440), "day");
    deadline.querySelector("time")?.replaceChildren(`${when}, ${soon}`);
  }

  async function look() {
    const main = document.querySelector("main");
    if (!main?.dataset.watch) return;
    try {
      const { version } = await (await fetch(club.base + main.dataset.watch, { signal: AbortSignal.timeout(patience) })).json();
      if (version && version !== main.dataset.version) await renew(main);
      showConnection(false);
    } catch {
      // A phone loses its network often. The next look tries again.
      showConnection(true);
    }
    showTimeLeft();
    setTimeout(look, document.hidden ? 4 * pause : pause);
  }

  // Only the progress is replaced, so that no tap on Stop is lost.
  async function followRun() {
    const progress = document.getElementById("progress");
    if (!progress) return;
    try {
      const { status, page } = await fetchPage(location.href, { signal: AbortSignal.timeout(3 * patience) });
      const fresh = page.getElementById("progress");
      const answer = page.querySelector("main");
      if (fresh) {
        progress.replaceWith(fresh);
      } else if (answer && !passingRefusals.includes(status)) {
        document.querySelector("main")?.replaceWith(answer);
        document.title = page.title;
      }
    } catch {
      // The next look tries again.
    }
    setTimeout(followRun, runPause);
  }

  document.addEventListener("renewed", watchSlowParts);
  document.addEventListener("renewed", showTimeLeft);
  watchSlowParts();
  showTimeLeft();
  showUnread()
    .catch(() => showConnection(true))
    .then(() => setTimeout(look, pause));
  setTimeout(followRun, runPause);
})();
