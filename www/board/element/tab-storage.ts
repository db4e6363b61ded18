// What a tab keeps across a reload. A sandbox refuses storage, and then nothing is kept.

/** Where a frame stands among its parents' frames. All frames of a site share their tab's storage. */
function placeOf(frame: Window): string {
  const { parent } = frame;
  if (!parent || parent === frame) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${placeOf(parent)}/${siblings.indexOf(frame)}`;
}

let prefix: string | undefined;

function fullKey(key: string): string {
  prefix ??= `gregory ${placeOf(window)}`;
  return `${prefix} ${location.pathname}${location.search} ${key}`;
}

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(fullKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the value was kept. The page works on if it was not. */
export function keep(key: string, value: unknown): boolean {
  try {
    // An older value must not come back in place of one that does not fit.
    sessionStorage.removeItem(fullKey(key));
    sessionStorage.setItem(fullKey(key), JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}

/** How the user came to this page: by a link, a reload, or Back and Forward. */
export const visitType = (): NavigationTimingType | undefined =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type;
