import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

/** Starts the system's Chromium, headless and without its background traffic. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error('Chromium is missing: apt install chromium, or set LIGHTKEM_CHROMIUM');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync', ...args],
  });
}
