// The link that takes a host back to an unfinished episode.

/** @param {{code: string, status: string, one_screen: boolean, by_post: boolean, host_token: string}} room */
export function resumeUrl({ code, status, one_screen, by_post, host_token }) {
  const page = by_post ? "console" : one_screen && status === "playing" ? "solo" : "stage";
  return `${page}?room=${code}#host=${host_token}`;
}
