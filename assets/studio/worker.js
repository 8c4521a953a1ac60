// The studio's server: it hands each request to the C++, and keeps the club's file in the browser's database.
// A change is stored whole before it is answered, so this worker may be killed at any moment.
"use strict";
/* global createEngine, importScripts */
importScripts("engine.js");
(() => {
  /** @typedef {{edition: number, bytes: Uint8Array}} Stored The edition counts the changes of all tabs. */
  const file = "/studio.db";
  /** @type {any} */
  let engine;
  /** @type {any} */
  let reply;
  let edition = 0;

  /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
  const resultOf = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function openDatabase() {
    const opening = indexedDB.open("sekundant studio");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    return resultOf(opening);
  }
  // None where storage is switched off. Then all works but keeping things.
  const database = openDatabase().catch(() => null);

  async function loadIfChanged() {
    const files = (await database)?.transaction("files").objectStore("files");
    const stored = /** @type {Stored | undefined} */ (files && (await resultOf(files.get("club"))));
    if (!stored || stored.edition === edition) return;
    engine.FS.writeFile(file, stored.bytes);
    edition = stored.edition;
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {Promise<boolean>} False if another tab has stored a change since this one loaded the file.
   */
  async function store(bytes) {
    const change = (await database)?.transaction("files", "readwrite", { durability: "strict" });
    if (!change) throw new DOMException("There is no storage.");
    const files = change.objectStore("files");
    if (((await resultOf(files.get("club")))?.edition ?? edition) !== edition) return false;
    files.put({ edition: edition + 1, bytes }, "club");
    await new Promise((resolve, reject) => {
      change.oncomplete = resolve;
      change.onabort = () => reject(change.error);
    });
    edition += 1;
    return true;
  }

  /** @param {{head: object, body: Uint8Array}} request */
  function run({ head, body }) {
    const [headAt, bodyAt] = [engine.stringToNewUTF8(JSON.stringify({ ...head, file })), engine._malloc(body.length + 1)];
    if (!headAt || !bodyAt) throw new RangeError("Out of memory.");
    engine.HEAPU8.set(body, bodyAt);
    engine._studio_respond(headAt, bodyAt, body.length);
    engine._free(headAt);
    engine._free(bodyAt);
    return reply;
  }

  /** @param {{module: WebAssembly.Module, head: object, body: Uint8Array}} request */
  async function answer(request) {
    engine ??= await new Promise((resolve, reject) => {
      createEngine({
        instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {(instance: WebAssembly.Instance) => void} */ done) =>
          WebAssembly.instantiate(request.module, imports).then(done, reject),
        onProgress: (/** @type {object} */ progress) => postMessage({ progress }),
        onReply: (/** @type {object} */ given) => (reply = given),
      }).then(resolve, reject);
    });
    for (;;) {
      await loadIfChanged();
      const response = run(request);
      if (!response.changed || (await store(engine.FS.readFile(file)))) return response;
    }
  }

  // After a failure the page ends this worker, and the next one loads the file as it was last stored.
  onmessage = ({ data }) =>
    answer(data).then(
      (response) => postMessage({ response }),
      (error) => {
        console.warn(error);
        postMessage({ failure: error instanceof DOMException ? "unkept" : engine || error instanceof RangeError ? "exhausted" : "unable" });
      },
    );
})();
