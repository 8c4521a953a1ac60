// What the C++ may ask of the browser. Emscripten links these in, and they are declared where they are called.
/* global addToLibrary, Module, HEAPU8, UTF8ToString, stringToNewUTF8, lengthBytesUTF8, HEAPU32 */
addToLibrary({
  browser_plural_category__deps: ["$UTF8ToString", "$stringToNewUTF8"],
  /** @type {(count: number, language: number) => number} */
  browser_plural_category: (count, language) => {
    const code = UTF8ToString(language);
    Module.pluralRules ??= {};
    Module.pluralRules[code] ??= new Intl.PluralRules(code, { maximumFractionDigits: 20 });
    return stringToNewUTF8(Module.pluralRules[code].select(count));
  },

  browser_decode__deps: ["$UTF8ToString", "$stringToNewUTF8", "$lengthBytesUTF8"],
  /** @type {(bytes: number, size: number, encoding: number, decodedSize: number) => number} */
  browser_decode: (bytes, size, encoding, decodedSize) => {
    const text = new TextDecoder(UTF8ToString(encoding)).decode(HEAPU8.subarray(bytes, bytes + size));
    HEAPU32[decodedSize / 4] = lengthBytesUTF8(text);
    return stringToNewUTF8(text);
  },

  browser_progress__deps: ["$UTF8ToString"],
  /** @type {(done: number, total: number, words: number) => void} */
  browser_progress: (done, total, words) => Module.onProgress({ done, total, words: UTF8ToString(words) }),

  browser_reply__deps: ["$UTF8ToString"],
  /** @type {(head: number, body: number, size: number) => void} */
  browser_reply: (head, body, size) => Module.onReply({ ...JSON.parse(UTF8ToString(head)), body: HEAPU8.slice(body, body + size) }),
});
