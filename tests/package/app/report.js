import * as lightkem from 'lightkem';
import * as keys from 'lightkem/keys';
import * as sealing from 'lightkem/seal';
import { exchangeAll } from './exchange.js';

export const report = () => exchangeAll({ lightkem, keys, sealing });
