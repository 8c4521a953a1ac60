// Does in one page what a browser does between pages. The address after "#" is a path of the site's: links and forms
// go to the worker, and the page that it answers with takes the place of this one.
"use strict";
/* global server, typed */
(() => {
  /** @typedef {{method?: string, body?: URLSearchParams | FormData | BodyInit | null}} Sending */
  const home = location.origin + location.pathname;
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  /** @param {string} address */
  const targetOf = (address) => address.match(/#(\/.*)/)?.[1] ?? "/";
  /** @param {string} name */
  const wordsFor = (name) => document.querySelector(`#words [data-name=${name}] :lang(${document.documentElement.lang})`)?.textContent ?? "";
  let cookie = club.kept.getItem("cookie") ?? "";
  let shown = "";

  /**
   * It follows redirects.
   * @param {string} address A path, with any anchor.
   * @param {Sending} sending
   * @returns {Promise<{address: string, status: number, body: BodyInit} | string>} Or why there is no answer.
   */
  async function send(address, { method = "GET", body } = {}) {
    const [target, anchor] = address.split("#");
    const encoded = new Response(body);
    const headers = { "content-type": encoded.headers.get("content-type") ?? "", "accept-language": navigator.languages.join(), cookie };
    const answer = await server.ask({ method, target, headers, address: home }, new Uint8Array(await encoded.arrayBuffer()));
    if (typeof answer === "string") return answer;
    if (answer.headers["Set-Cookie"]) keepCookie(answer.headers["Set-Cookie"].split(";")[0]);
    // Otherwise a browser that is short of room may clear the user's rules.
    if (answer.changed) navigator.storage?.persisted().then((is) => is || navigator.storage.persist());
    if (answer.headers.Location) return send(answer.headers.Location, answer.status === 307 ? { method, body } : {});
    // The answer to a form may have no address of its own, and then stays at that of the form's page.
    const own = method === "GET" ? target : (answer.headers["Content-Location"] ?? shown);
    return { address: anchor ? `${own.split("#")[0]}#${anchor}` : own, status: answer.status, body: answer.body };
  }

  /** @param {string} value It holds the language, and nothing else. */
  function keepCookie(value) {
    cookie = value;
    try {
      club.kept.setItem("cookie", value);
    } catch {
      // Storage is switched off, and the language lasts until the page is closed.
    }
  }

  /** @param {string} text */
  function tell(text) {
    notice.replaceChildren(text);
    notice.hidden = !text;
    notice.scrollIntoView({ block: "nearest" });
  }

  // A script that was parsed with its page never runs, so each is made anew. They run in their order.
  function runScripts() {
    const runs = Array.from(page.querySelectorAll("script"), (parsed) => {
      const script = Object.assign(document.createElement("script"), { src: parsed.getAttribute("src"), async: false });
      parsed.replaceWith(script);
      return new Promise((done) => (script.onload = script.onerror = done));
    });
    return Promise.all(runs);
  }

  /**
   * @param {string} address
   * @param {Sending} [sending] None if the browser itself has gone there, as it does for Back.
   */
  async function open(address, sending) {
    server.abandonAll();
    page.setAttribute("aria-busy", "true");
    const answer = await send(address, sending);
    if (typeof answer === "string") {
      page.removeAttribute("aria-busy");
      // The page that was there stays, with all that was typed in it.
      if (shown) history.replaceState(null, "", `#${shown}`);
      else if (address !== "/" && answer !== "unable") await open("/");
      document.getElementById("loading")?.remove();
      return tell(wordsFor(answer));
    }
    const fresh = new DOMParser().parseFromString(await new Response(answer.body).text(), "text/html");
    if (sending && answer.address !== shown) history.pushState(null, "", `#${answer.address}`);
    else history.replaceState(null, "", `#${answer.address}`);
    typed.remember(shown);
    shown = targetOf(location.href);
    document.documentElement.lang = fresh.documentElement.lang;
    document.title = fresh.title;
    tell("");
    page.replaceChildren(...fresh.body.childNodes);
    scrollTo(0, 0);
    await runScripts();
    if (!sending) typed.restore(shown);
    page.removeAttribute("aria-busy");
    document.dispatchEvent(new Event("renewed"));
    page.focus({ preventScroll: true });
    (page.querySelector("#error") ?? document.getElementById(decodeURIComponent(shown.split("#")[1] ?? "")))?.scrollIntoView({ block: "center" });
  }

  club.go = (address) => open(targetOf(address), {});
  club.fetch = async (address, sending) => {
    const answer = await send(targetOf(address), sending);
    if (typeof answer !== "string") return new Response(answer.body, { status: answer.status });
    const error = Object.assign(document.createElement("p"), { id: "error", className: "error", textContent: wordsFor(answer) });
    return new Response(error.outerHTML, { status: 503 });
  };

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    // A second tap must not send it twice.
    if (page.hasAttribute("aria-busy")) return;
    const fields = new FormData(form, event.submitter);
    const target = targetOf(event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "");
    const pairs = new URLSearchParams(Array.from(fields, ([name, value]) => [name, String(value)]));
    if (form.getAttribute("method") !== "post") open(`${target}?${pairs}`, {});
    else open(target, { method: "POST", body: form.getAttribute("enctype") ? fields : pairs });
  });

  document.addEventListener("click", (event) => {
    const address = (event.target instanceof Element && event.target.closest("a")?.getAttribute("href")) || "";
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || !address.startsWith("#")) return;
    event.preventDefault();
    if (address.startsWith("#/")) return club.go(address);
    const place = document.getElementById(decodeURIComponent(address.slice(1)));
    place?.scrollIntoView();
    place?.setAttribute("tabindex", "-1");
    place?.focus({ preventScroll: true });
  });

  addEventListener("hashchange", () => open(targetOf(location.href)));
  const wanted = [location.hash.match(/[?&]lang=(\w+)/)?.[1], cookie.split("=")[1], ...navigator.languages];
  document.documentElement.lang = wanted.map((tag) => tag?.slice(0, 2) ?? "").find((code) => ["en", "ru", "uk"].includes(code)) ?? "en";
  open(targetOf(location.href)).then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
})();
