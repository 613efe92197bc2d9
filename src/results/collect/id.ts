const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d] as const;

/** 96 bits that tell files apart, so that a second import is recognised. Not a cryptographic hash. */
export function contentId(parts: string[]): string {
  const lanes = MULTIPLIERS.map((multiplier) => {
    let state = 1;
    for (const part of parts) {
      // One step past the end mixes in the length, which keeps the parts apart.
      for (let index = 0; index <= part.length; index++) {
        state = Math.imul(state ^ (index < part.length ? part.charCodeAt(index) : ~index), multiplier);
        state ^= state >>> 15;
      }
    }
    return (state >>> 0).toString(16).padStart(8, '0');
  });
  return lanes.join('');
}
