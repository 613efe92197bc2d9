import { report } from './report.js';

globalThis.outcome = report().catch((error) => ({ code: error.code, message: error.message }));
