import { follow } from "../client/live.js";
import { recall } from "../client/remembered.js";

/** The league and team of the pass that this phone last took. @type {{slug: string, team: number | null} | null} */
export const mine = recall("my-league");

/** As last heard, and kept fresh while there is a network. Null on a phone that has joined none. */
export const myLeague = () => (mine ? follow(mine.slug).league.value : null);
