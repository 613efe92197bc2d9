// Reports what importing every entry did to globals and to WebAssembly, and then what one keygen did.
const calls = [];
for (const name of ['Module', 'Instance', 'compile', 'instantiate', 'validate']) {
  // Node compiles wasm of its own to load CommonJS.
  const note = () => new Error().stack.includes('node_modules/lightkem/') && calls.push(name);
  const noting =
    (act) =>
    (...args) => {
      note();
      return act(...args);
    };
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: noting(Reflect.apply),
    construct: noting(Reflect.construct),
  });
}

const classes = [
  Object,
  Array,
  String,
  Function,
  Promise,
  Error,
  Uint8Array,
  Object.getPrototypeOf(Uint8Array),
];
const watched = [
  globalThis,
  WebAssembly,
  Math,
  JSON,
  crypto,
  ...classes.flatMap((type) => [type, type.prototype]),
];
const before = watched.map((object) => Object.getOwnPropertyDescriptors(object));

function changes() {
  return watched.flatMap((object, i) => {
    const now = Object.getOwnPropertyDescriptors(object);
    // Node replaces its lazy getters with their values when they are first read.
    const isChanged = (key) =>
      !Object.hasOwn(before[i], key) ||
      (!before[i][key].get && !Object.is(before[i][key].value, now[key]?.value));
    return Reflect.ownKeys({ ...before[i], ...now })
      .filter(isChanged)
      .map(String);
  });
}

await import('./entries.js');
const onImport = { calls: calls.splice(0), changes: changes() };
(await import('lightkem')).ml_kem768.keygen();
globalThis.control = true;
console.log(JSON.stringify({ onImport, afterUse: { calls, changes: changes() } }));
