// Figures from Kundu, Ghosh, Karmakar, Sen and Verbauwhede, "Rudraksh: A compact and lightweight
// post-quantum key-encapsulation mechanism". They are shown beside the models and feed none of them.
import { type Design, sameDesign } from './parameters.ts';
import type { PerOperation } from './permutations.ts';
import { type PresetName, presets } from './presets.ts';
import { storageOf } from './sizes.ts';

/** A row of the paper's Table 1. */
export interface PaperRow {
  name: string;
  design: Design;
  /** The sponge that the paper's storage model gives it. */
  sponge: 'ascon' | 'keccak';
  quantumBits: number;
  classicalBits: number;
  log2Failure: number;
}

function row(
  name: string,
  design: Design,
  sponge: PaperRow['sponge'],
  figures: [number, number, number],
): PaperRow {
  const [quantumBits, classicalBits, log2Failure] = figures;
  return { name, design, sponge, quantumBits, classicalBits, log2Failure };
}

/** As the table prints it. The message length is not given; 256 bits is NewHope's own. */
const NEW_HOPE: Design = { n: 512, l: 1, q: 12289, eta1: 4, eta2: 4, du: 14, dv: 3, B: 1, messageBits: 256 };

/** Table 1. Its log2(t) is dv - B. */
export const TABLE_1: readonly PaperRow[] = [
  row('poly32', presets['Rudraksh-poly32'], 'ascon', [105, 116, -113]),
  row('poly64', presets.Rudraksh, 'ascon', [104, 114, -128]),
  row('poly128', presets['Rudraksh-poly128'], 'ascon', [101, 111, -179]),
  row('Kyber', presets['ML-KEM-512'], 'keccak', [107, 118, -139]),
  row('NewHope', NEW_HOPE, 'keccak', [101, 112, -213]),
];

/** The three sets that the paper's own search chose. */
export const PAPER_DESIGNS: readonly PresetName[] = ['Rudraksh-poly32', 'Rudraksh', 'Rudraksh-poly128'];

/** What the authors' FPGA takes for Rudraksh (section 5.1). */
export const PAPER_FPGA_CYCLES: PerOperation = { keygen: 23_310, encaps: 28_114, decaps: 35_110 };

/** A bar of the paper's Figure 6, in bits. */
export interface StorageRow {
  name: string;
  n: number;
  polynomials: number;
  vector: number;
  sponge: number;
  total: number;
}

/** The storage model for each set of Table 1, by rising n, with `own` among them. */
export function storageOverN(own?: Design): StorageRow[] {
  const isOwn = ({ design }: PaperRow): boolean => own !== undefined && sameDesign(design, own);
  const sets: Pick<PaperRow, 'name' | 'design' | 'sponge'>[] = TABLE_1.map((row) =>
    isOwn(row) ? { ...row, name: `${row.name} (this set)` } : row,
  );
  if (own && !TABLE_1.some(isOwn)) sets.push({ name: 'This set', design: own, sponge: 'ascon' });
  const rows = sets.map(({ name, design, sponge }) => {
    const { polynomials, vector, [sponge]: total } = storageOf(design);
    return { name, n: design.n, polynomials, vector, sponge: total - polynomials - vector, total };
  });
  return rows.sort((a, b) => a.n - b.n);
}
