import { LightKemError } from './errors.ts';
import type { Bytes } from './types.ts';

/** Says what kind of value came, for an error message. Never its content, which may be secret. */
export function describe(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value !== 'object') return `a ${typeof value}`;
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** True for a `Buffer` too, and for an array from another realm, where `instanceof` fails. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

function invalid(caller: string, name: string, expected: string, got: string): LightKemError {
  return new LightKemError('INVALID_ARGUMENT', `${caller}: ${name} must be ${expected}, got ${got}`);
}

const range = (min: number, max: number): string => (min === max ? `${min}` : `${min} to ${max}`);

/** Requires bytes: of any length, of exactly `min`, or of `min` to `max`. */
export function checkBytes(
  caller: string,
  name: string,
  value: unknown,
  min?: number,
  max = min,
): Uint8Array {
  if (!isBytes(value)) {
    const size = min === undefined ? '' : ` of ${range(min, max ?? min)} bytes`;
    throw invalid(caller, name, `a Uint8Array${size}`, describe(value));
  }
  if (min !== undefined && (value.length < min || value.length > (max ?? min))) {
    throw invalid(caller, name, `${range(min, max ?? min)} bytes long`, `${value.length} bytes`);
  }
  return value;
}

/** Requires a whole number of bytes from `min` to `max`. */
export function checkLength(caller: string, name: string, value: unknown, min = 0, max = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  const bounds = max === Infinity ? `${min} or more` : range(min, max);
  throw invalid(
    caller,
    name,
    `a whole number of bytes, ${bounds}`,
    typeof value === 'number' ? `${value}` : describe(value),
  );
}

/** Requires an options object, or none. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options | undefined,
): Partial<Options> {
  if (options === undefined) return {};
  if (typeof options === 'object' && options !== null && !ArrayBuffer.isView(options)) return options;
  throw invalid(caller, 'options', 'an object', describe(options));
}

/** An array for output whose size the caller chose. */
export function allocate(caller: string, length: number): Bytes {
  try {
    return new Uint8Array(length);
  } catch (cause) {
    const message = `${caller}: this runtime cannot hold an output of ${length} bytes`;
    throw new LightKemError('LIMIT_EXCEEDED', message, { cause });
  }
}
