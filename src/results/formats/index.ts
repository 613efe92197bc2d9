import type { Format } from './format.ts';
import { lightkemJson } from './lightkem-json.ts';
import { pqm4Table } from './pqm4-table.ts';

export const JSON_FORMATS: Format[] = [lightkemJson];
export const TEXT_FORMATS: Format[] = [pqm4Table];
