// Checks the shapes of what JavaScript programs pass in. These errors are for programmers, and stay in English.

/** Any value, short enough for a message. */
export function quoteValue(value: unknown, depth = 0): string {
  let text = typeof value === "object" && value !== null ? "an object" : String(value);
  if (typeof value === "string") text = `"${value}"`;
  if (typeof value === "bigint") text += "n";
  if (Array.isArray(value) && depth < 2) text = `[${value.slice(0, 9).map((item) => quoteValue(item, depth + 1))}]`;
  return text.length > 42 ? `${text.slice(0, 40)}…` : text;
}

export function expect(holds: boolean, field: string, kind: string, value: unknown): void {
  if (!holds) throw new TypeError(`${field} must be ${kind}, not ${quoteValue(value)}`);
}

/** A misspelt field would otherwise be ignored, and the answer would be to another question. */
export function expectFields(name: string, value: object, fields: readonly string[]): void {
  expect(typeof value === "object" && value !== null && !Array.isArray(value), name, "an object", value);
  for (const field of Object.keys(value)) {
    if (!fields.includes(field))
      throw new TypeError(`${quoteValue(field)} is not a field of ${name}, which has ${fields.join(", ")}`);
  }
}
