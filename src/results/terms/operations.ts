const SPELLINGS = {
  keygen: 'key ?gen(?:eration|erate)?|key ?pair(?: gen(?:eration)?)?|gen(?:erate)? ?key(?: ?pair|s)?|kg',
  encaps: 'encap(?:s|sulat(?:e|ion))?|enc',
  decaps: 'decap(?:s|sulat(?:e|ion))?|dec',
  sign: 'sign(?:ing)?',
  verify: 'verif(?:y|ying|ication)|sign open',
};

const PREFIX = '(?:(?:crypto|oqs|kyber|ml ?kem) )?(?:(?:kem|sig|sign) )?';
const PATTERNS = Object.entries(SPELLINGS).map(
  ([name, spelling]) => [name, new RegExp(`^${PREFIX}(?:${spelling})$`)] as const,
);

/** `keygen`, `encaps`, `decaps`, `sign` or `verify`, if the text is one of their names and no more. */
export function knownOperation(text: string): string | undefined {
  if (text.length > 40) return undefined;
  const words = text
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace('()', '')
    .trim();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** The usual name of an operation, or else the source's own. `indcpa_enc` is not `encaps`. */
export const operationName = (text: string): string => knownOperation(text) ?? text;
