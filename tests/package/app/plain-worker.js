import './plain.js';

Promise.resolve(globalThis.outcome).then((outcome) => postMessage(outcome));
