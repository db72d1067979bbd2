// The words for a room's options.

export const HOSTING_LABELS = { automatic: "Automatic", judge: "I judge the answers", person: "I host" };
export const PACE_LABELS = { relaxed: "Relaxed", brisk: "Brisk", instant: "Instant" };
export const LEVELS = { children: "Children", family: "Family", adults: "Adults" };
