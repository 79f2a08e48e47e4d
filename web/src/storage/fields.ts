// Checks on JSON that comes from outside, such as a backup.

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export const isFields = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

/** Whether it is a list of one or more objects that all pass the test. */
export const isListOf = (list: unknown, test: (fields: Fields) => boolean): boolean =>
  Array.isArray(list) && list.length > 0 && list.every((element) => isFields(element) && test(element));
