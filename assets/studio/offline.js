// Keeps one whole edition of the studio's folder, so that it opens with no network. A new edition is fetched in the
// background and takes over once every tab of the old one is closed, so the files of two never meet.
// The build fills in the edition and the list. The user's own things are elsewhere, and are never touched here.
"use strict";
(() => {
  const scope = /** @type {any} */ (self);
  const prefix = `sekundant ${scope.registration.scope} `;
  const edition = `${prefix}@EDITION@`;
  const files = "@FILES@".split(";");

  async function keepAll() {
    await (await caches.open(edition)).addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  }

  async function dropOthers() {
    for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== edition) await caches.delete(name);
    await scope.clients.claim();
  }

  /** @param {Request} request */
  async function answer(request) {
    // Some hosts redirect "index.html" to the folder, and a page may not be answered with a kept redirect.
    const address = request.url.replace(/index\.html(?=$|[?#])/, "");
    return (await caches.match(address, { cacheName: edition, ignoreSearch: true })) ?? fetch(request);
  }

  scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
  scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));
  scope.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
})();
