import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Finds a program on PATH, unless a variable such as LIGHTKEM_CHROMIUM gives its place. */
export function findProgram(name: string): string | undefined {
  const chosen = process.env[`LIGHTKEM_${name.toUpperCase().replace(/\W/g, '_')}`];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = chosen ? [chosen] : folders.flatMap((dir) => [join(dir, name), join(dir, `${name}.exe`)]);
  return places.find((place) => existsSync(place));
}
