/** A view's state in the URL. A list is a repeated parameter. */
export type UrlState = Record<string, string | string[]>;

export interface Route {
  view: string;
  params: URLSearchParams;
}

/** Splits `#/results?x=y`. Any text gives a route; the view is empty where none is named. */
export function parseRoute(hash: string): Route {
  const [path = '', ...query] = hash.replace(/^#?\/*/, '').split('?');
  return { view: path.split('/')[0] ?? '', params: new URLSearchParams(`?${query.join('?')}`) };
}

/** The link to a view, such as `#/results?x=y`. An empty list is written as `name=`. */
export function routeHref(view: string, state: UrlState = {}): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) {
    for (const item of value.length === 0 ? [''] : [value].flat()) params.append(name, item);
  }
  const query = params.toString();
  return query ? `#/${view}?${query}` : `#/${view}`;
}

/** The parameters that `defaults` names, each in the shape of its default. */
export function readState<State extends UrlState>(params: URLSearchParams, defaults: State): State {
  const entries = Object.entries(defaults).map(([name, fallback]) => {
    if (!params.has(name)) return [name, fallback];
    return [name, Array.isArray(fallback) ? params.getAll(name).filter(Boolean) : params.get(name)];
  });
  return Object.fromEntries(entries);
}

/** The link with `changes` applied. Values equal to their default are left out, so links stay short. */
export function changeRoute(route: Route, changes: Partial<UrlState>, defaults: UrlState): string {
  const state = new Map([...new Set(route.params.keys())].map((name) => [name, route.params.getAll(name)]));
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined || JSON.stringify(value) === JSON.stringify(defaults[name])) state.delete(name);
    else state.set(name, [value].flat());
  }
  return routeHref(route.view, Object.fromEntries(state));
}

/** `value` if it is one of `choices`, else the first choice: a URL can hold anything. */
export function oneOf<Choice extends string>(value: string, choices: readonly [Choice, ...Choice[]]): Choice {
  return choices.find((choice) => choice === value) ?? choices[0];
}
