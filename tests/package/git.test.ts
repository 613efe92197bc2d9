import { pathToFileURL } from 'node:url';
import { beforeAll } from 'vitest';
import { describeWith, program } from '../support/needs.ts';
import { testInstallation } from './commands.ts';
import { createWorkspace } from './install.ts';
import { run } from './tools.ts';

describeWith([program('git', 'apt install git')], 'installed from a git URL', () => {
  const { source, app, install } = createWorkspace();

  beforeAll(async () => {
    const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
    const git = (...args: string[]) =>
      run('git', [...settings.flatMap((line) => ['-c', line]), ...args], source);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-verify', '-m', 'Snapshot');
    await install(`git+${pathToFileURL(source)}`);
  });

  testInstallation(app);
});
