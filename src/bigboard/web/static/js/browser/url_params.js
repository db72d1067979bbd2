// What the page's URL says: the room's code, and any tokens after the #.

// Links carry tokens after the #, which no server or proxy sees. They are removed from the address bar at once.
export const hashParams = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
if (location.hash) history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());

export const roomCode = (new URLSearchParams(location.search).get("room") ?? "")
  .replace(/[^a-z0-9]/gi, "")
  .toUpperCase();
