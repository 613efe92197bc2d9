import type { ViewEntry } from '../../shell/views.ts';

export default { id: 'run', title: 'Run', order: 1, load: () => import('./view.tsx') } satisfies ViewEntry;
