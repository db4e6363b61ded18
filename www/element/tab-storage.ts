// What a tab keeps across a reload. A sandbox refuses storage, and then nothing is kept.

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`gregory ${location.pathname} ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`gregory ${location.pathname} ${key}`, JSON.stringify(value ?? null));
  } catch {
    // The page works on without it.
  }
}

/** How the user came to this page: by a link, a reload, or Back and Forward. */
export const visitType = (): NavigationTimingType | undefined =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type;
