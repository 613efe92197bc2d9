import { entries } from './entries.js';
import { report } from './report.js';

export default {
  async test() {
    console.log(JSON.stringify({ ...(await report()), entries: entries.length }));
  },
};
