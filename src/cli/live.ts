import { PHASE_TITLES, type Progress } from '../bench/options.ts';
import type { Run } from '../results/model.ts';

const CLEAR_LINE = '\r\x1b[K';

/** Runs a measurement with its progress, and then its warnings, on standard error. */
export async function withProgress(
  measuring: (onProgress: (progress: Progress) => void) => Promise<Run>,
): Promise<Run> {
  const { stderr } = process;
  let lastPhase: Progress['phase'] | undefined;
  // A terminal gets one line that updates; a log gets a line for each phase.
  const show = ({ phase, fraction }: Progress): void => {
    if (stderr.isTTY) stderr.write(`${CLEAR_LINE}${PHASE_TITLES[phase]}… ${Math.round(100 * fraction)}%`);
    else if (phase !== lastPhase) stderr.write(`${PHASE_TITLES[phase]}…\n`);
    lastPhase = phase;
  };
  const run = await measuring(show).finally(() => stderr.isTTY && stderr.write(CLEAR_LINE));
  for (const { message } of run.warnings) stderr.write(`warning: ${message}\n`);
  return run;
}
