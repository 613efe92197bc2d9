import type { ViewEntry } from '../../shell/views.ts';

export default {
  id: 'design',
  title: 'Design space',
  order: 6,
  load: () => import('./view.tsx'),
} satisfies ViewEntry;
