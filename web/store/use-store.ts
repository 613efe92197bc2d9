import { useLayoutEffect, useState } from 'preact/hooks';
import { getStore } from './index.ts';
import type { StoreState } from './store.ts';

/** What is saved. The component renders again when this tab or another changes it. */
export function useStore(): StoreState {
  const store = getStore();
  const [state, setState] = useState(store.state);
  useLayoutEffect(() => {
    setState(store.state);
    return store.subscribe(() => setState(store.state));
  }, [store]);
  return state;
}
