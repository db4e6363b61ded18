// Numbers as a language writes them. Each catalogue makes its own pair of these.

export type Count = number | bigint;

export interface Numbers {
  /** With the language's marks between thousands. */
  number(value: Count): string;
  /** A number with its noun, such as "1 hop" or "2 hops". */
  count(value: Count, one: string, other: string): string;
}

export function numbersIn(locale: string): Numbers {
  // Loading a locale's data would slow the first view, whose numbers are small and need none.
  let format: Intl.NumberFormat | undefined;
  const number = (value: Count): string => {
    if (value < 1000) return `${value}`;
    format ??= new Intl.NumberFormat(locale);
    return format.format(value);
  };
  return { number, count: (value, one, other) => `${number(value)} ${Number(value) === 1 ? one : other}` };
}
