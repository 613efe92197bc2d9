import type { ViewEntry } from '../../shell/views.ts';

export default {
  id: 'results',
  title: 'Results',
  order: 2,
  load: () => import('./view.tsx'),
} satisfies ViewEntry;
