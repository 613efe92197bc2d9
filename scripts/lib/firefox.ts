import { createRequire } from 'node:module';
import { findProgram } from './programs.ts';

/** The part of Puppeteer's page that we use. Its own types are there only after the heavy set-up. */
export interface FirefoxPage {
  goto(url: string, options?: { timeout: number }): Promise<unknown>;
  evaluate<Result = unknown>(expression: string): Promise<Result>;
  evaluate<Result, Argument>(
    action: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  close(): Promise<void>;
}

export interface Firefox {
  newPage(): Promise<FirefoxPage>;
  /** Such as `firefox/153.0`. */
  version(): Promise<string>;
  close(): Promise<void>;
}

export const findFirefox = (): string | undefined => findProgram('firefox') ?? findProgram('firefox-esr');

/** Starts the system's Firefox, headless and without its background traffic. Playwright cannot drive it. */
export function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Firefox> {
  const executablePath = findFirefox();
  if (!executablePath)
    throw new Error('Firefox is missing: apt install firefox-esr, or set LIGHTKEM_FIREFOX');
  const puppeteer = createRequire(new URL('../../tests/heavy/', import.meta.url))('puppeteer-core');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 180_000,
    protocolTimeout: 600_000,
    extraPrefsFirefox: {
      // No name but the loopback's resolves.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'dom.ipc.processPrelaunch.enabled': false,
      ...preferences,
    },
  });
}
