export const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, at) => first + at);

export const replaced = <Item>(items: readonly Item[], index: number, item: Item): Item[] =>
  items.map((old, at) => (at === index ? item : old));

export const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** The first of the items with the highest value. */
export const maxBy = <Item>(items: readonly Item[], value: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (best, item) => (best === undefined || value(item) > value(best) ? item : best),
    undefined,
  );

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
