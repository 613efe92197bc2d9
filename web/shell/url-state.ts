import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { changeRoute, parseRoute, type Route, readState, type UrlState } from './route.ts';

/** The current route. The component renders again when it changes. */
export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const update = () => setHash(location.hash);
    addEventListener('hashchange', update);
    return () => removeEventListener('hashchange', update);
  }, []);
  return useMemo(() => parseRoute(hash), [hash]);
}

/**
 * Keeps a view's state in the URL: `const [state, update] = useUrlState(DEFAULTS)`. Pass a constant.
 * The values come from outside, so check them. An update replaces the history entry: Back leaves the view.
 */
export function useUrlState<State extends UrlState>(
  defaults: State,
): [State, (changes: Partial<State>) => void] {
  const route = useRoute();
  const state = useMemo(() => readState(route.params, defaults), [route, defaults]);
  const update = (changes: Partial<State>) => {
    history.replaceState(null, '', changeRoute(parseRoute(location.hash), changes, defaults));
    dispatchEvent(new HashChangeEvent('hashchange'));
  };
  return [state, update];
}
