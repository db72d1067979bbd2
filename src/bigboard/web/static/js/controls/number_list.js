// Reads a pasted list of numbers, and says how complete it is.

// The server ignores a list's headings and line numbers, so this does too.
const NOT_AN_ENTRY = /round *\d+|^ *[a-z#]?\d+ *[.):](?= *\d)/gim;

/** @param {string} pasted */
export function parseNumberList(pasted) {
  const text = pasted.trim();
  const entries = text.includes("\n") ? text.replace(NOT_AN_ENTRY, "") : text;
  return (entries.match(/\d+/g) ?? []).map(Number);
}

/**
 * @param {number[]} numbers
 * @param {{count: number, min: number, max: number}} wanted
 */
export function describeNumberList(numbers, { count, min, max }) {
  const good = numbers.slice(0, count).filter((number) => min <= number && number <= max).length;
  if (good < count) return `${good} of ${count}. Any that are missing will be drawn.`;
  return `${good} of ${count}. ${numbers.length > count ? "The extra ones are not used." : "✓"}`;
}
