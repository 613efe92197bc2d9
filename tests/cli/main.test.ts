import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { lightkem, startLightkem } from './lightkem.ts';

it('prints the version of the package', async () => {
  expect(await lightkem('--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

it.each(['dashboard', 'bench', 'import', 'estimate'])('lists and explains %s', async (name) => {
  const [overview, own] = await Promise.all([lightkem('--help'), lightkem(name, '--help')]);
  expect(overview).toMatchObject({ status: 0, stdout: expect.stringContaining(`  ${name} `) });
  expect(own).toMatchObject({ status: 0, stdout: expect.stringContaining(`lightkem ${name}`), stderr: '' });
});

it.each([
  [[], /expected a command/],
  [['constructor'], /unknown command "constructor"/],
  [['dashboard', '--colour'], /--colour[\s\S]*lightkem dashboard --help/],
])('exits with 2 for the usage %j', async (args, message) => {
  expect(await lightkem(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('ends quietly when its reader has gone', async () => {
  const { child, finished } = startLightkem('--help');
  child.stdout.destroy();
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
});
