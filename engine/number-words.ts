export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return formatCount(place) + ((teen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th');
}

/** `1 entry`, `1,200 entries`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** For the middle of a sentence: `table 3`, `the final table`. */
export function tableInWords(table: number): string {
  return table === 0 ? 'the final table' : `table ${table}`;
}
