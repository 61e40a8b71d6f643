/** The address of one of a league's screens. @param {string} slug @param {string} [path] the night screen by default */
export const leagueLink = (slug, path = "") => (path ? `/organizer/${slug}/${path}` : `/organizer/${slug}`);
