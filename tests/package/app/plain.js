// Needs neither a bundler nor an import map.
import { exchangeKey } from './exchange.js';
import { ml_kem768 } from './node_modules/lightkem/dist/kem/ml-kem.js';

try {
  globalThis.outcome = exchangeKey(ml_kem768);
} catch ({ code, message }) {
  globalThis.outcome = { code, message };
}
