// Random ids, for devices, seed contributions and idempotency keys.

/** 128 bits in hexadecimal. `crypto.randomUUID` is missing over plain HTTP, and `getRandomValues` is not. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
