// What Emscripten gives to imports.js and worker.js.
declare const Module: any;
declare const HEAPU8: Uint8Array;
declare const HEAPU32: Uint32Array;
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToNewUTF8(text: string): number;
declare function lengthBytesUTF8(text: string): number;
declare function createEngine(options: object): Promise<any>;
// What a worker has and a page has not.
declare function importScripts(...addresses: string[]): void;
