// Chooses a keyboard shortcut for each of a prompt's options.

/**
 * A number or a choice's letter is its own key. Words take their initials or, if two clash, 1, 2, 3 and so on.
 * @param {{id: string, label: string}[]} options
 */
export function hotkeysFor(options) {
  if (options.length === 1) return ["Enter"];
  if (options.every(({ id, label }) => /^[A-F]$/.test(id) || (id === label && /^\d+$/.test(id))))
    return options.map(({ id }) => id);
  if (options.every(({ id, label }) => id === label && id.length === 1)) return options.map(({ id }) => id);
  const initials = options.map(({ label }) => label[0].toUpperCase());
  const distinct = new Set(initials).size === options.length && initials.every((key) => /[A-Z]/.test(key));
  return distinct ? initials : options.map((_, n) => String(n + 1));
}
