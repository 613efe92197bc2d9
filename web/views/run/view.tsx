import { PageHeader } from '../../ui/index.ts';

export default function RunView() {
  return <PageHeader title="Does Ascon pay on this machine?" />;
}
