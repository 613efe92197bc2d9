import { TOOLS } from '../../scripts/board/tools.ts';
import { program } from '../support/needs.ts';

export const boardTools = Object.entries(TOOLS).map(([name, remedy]) => program(name, remedy));

/** The values of the lines "label: value" that an image printed. */
export const printed = (output: string, label: string) =>
  output
    .split('\n')
    .filter((line) => line.startsWith(`${label}: `))
    .map((line) => line.slice(label.length + 2));
