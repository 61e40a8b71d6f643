// How teams are listed, and who is named under them.

/** @typedef {{name: string, substitutes?: {week: number, name: string}[]}} Seat a player, and who stands in for them */

/** @template {{name: string}} T @param {T[]} teams */
export const byName = (teams) => [...teams].sort((x, y) => x.name.localeCompare(y.name));

/**
 * A team's players, with any substitutes for `week` in their places.
 * @param {{players: Seat[]}} team @param {number} [week]
 */
export const lineup = ({ players }, week) =>
  players.map(({ name, substitutes }) => substitutes?.find((each) => each.week === week)?.name ?? name);

/** Empty for a team that is named after these players. @param {string} name @param {string[]} players */
export const playersUnder = (name, players) => (name === players.join(" & ") ? "" : players.join(" & "));
