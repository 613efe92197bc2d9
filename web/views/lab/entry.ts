import type { ViewEntry } from '../../shell/views.ts';

export default { id: 'lab', title: 'Lab', order: 3, load: () => import('./view.tsx') } satisfies ViewEntry;
