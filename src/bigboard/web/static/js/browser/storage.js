// Local and session storage. Where the browser blocks them, values last until the page is closed.

/** @param {() => Storage} storage */
function safeStorage(storage) {
  /** @type {Map<string, string | null>} */
  const fallback = new Map();
  return {
    /** @param {string} name */
    get(name) {
      try {
        return storage().getItem(`bigboard.${name}`);
      } catch {
        return fallback.get(name) ?? null;
      }
    },
    /**
     * @param {string} name
     * @param {string | null} value
     */
    set(name, value) {
      try {
        if (value === null) storage().removeItem(`bigboard.${name}`);
        else storage().setItem(`bigboard.${name}`, value);
      } catch {
        fallback.set(name, value);
      }
    },
  };
}

export const deviceStorage = safeStorage(() => localStorage);
export const tabStorage = safeStorage(() => sessionStorage);
