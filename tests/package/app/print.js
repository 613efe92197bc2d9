import './entries.js';
import { report } from './report.js';

console.log(JSON.stringify(await report()));
