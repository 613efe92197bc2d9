/** What each `lightkem` subcommand's module exports. */
export interface Command {
  /** The synopsis and options, for `--help`. */
  usage: string;
  /** Writes results to standard output and all else to standard error. Resolves to the exit status. */
  run(args: string[]): Promise<number>;
}

/** The command line itself is wrong: exit status 2. Bad input is a `LightKemError`: exit status 1. */
export class UsageError extends Error {}
