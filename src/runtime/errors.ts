/** Why lightkem refused. */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_KEY'
  | 'AUTHENTICATION_FAILED'
  | 'UNSUPPORTED_RUNTIME'
  | 'UNREADABLE_RESULTS'
  | 'MAPPING_NEEDED'
  | 'LIMIT_EXCEEDED';

/** Every refusal. The message names the function, the argument and the cause, and never quotes a secret. */
export class LightKemError extends Error {
  override readonly name: string = 'LightKemError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
