// Loads a part of the site or a translation when it is first needed.
// Pages under `file://` and in sandboxes can load no modules, so the build wraps each in a function, in a classic script.

declare global {
  /** Those functions by their files. A page can copy their source into a page of its own. */
  var gregoryScripts: Record<string, () => void>;
  /** The files that each part needs, by the name of its first module. */
  var gregoryParts: Record<string, string[]>;
  /** Runs the first part. */
  var gregoryStart: () => void;
  /** The browser's own `import()`, which the bundler would otherwise take for one of ours. */
  var gregoryImport: (url: string) => Promise<unknown>;
}

const filesOf = (names: string[]): string[] => [
  ...new Set(names.flatMap((name) => gregoryParts[name] ?? `lang/${name}.js`)),
];

function addScript(src: string): Promise<unknown> {
  const script = document.head.appendChild(document.createElement("script"));
  try {
    script.src = src;
  } catch {
    // A site that asks for Trusted Types refuses that, and allows this.
    return gregoryImport(new URL(src, document.baseURI).href);
  }
  return new Promise((onload, fail) => Object.assign(script, { onload, onerror: () => fail(new Error(src)) }));
}

/** `import()` finds a part only after this. What has failed is asked for again the next time. */
export async function fetchScripts(...names: string[]): Promise<void> {
  await Promise.all(filesOf(names).map((file) => gregoryScripts[file] ?? addScript(file)));
}

/** A script that runs these parts in this language, and needs no other file. */
export async function standaloneScript(parts: string[], lang: string): Promise<string> {
  await fetchScripts(...parts);
  const files = filesOf(["main", ...parts]).map((file) => `"${file}":${gregoryScripts[file]}`);
  const language = gregoryScripts[`lang/${lang}.js`] ?? "() => {}";
  return `gregoryScripts={${files}};(${language})();(${gregoryStart})()`;
}

/** A part brings its own styles. They are adopted, because a strict content security policy refuses `<style>`. */
export function adoptStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
