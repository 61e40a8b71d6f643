// The links that the menus offer to whoever is signed in.

import { leagueLink } from "./links.js";
import { session } from "./session.js";

/** @typedef {import("./tiles.js").Tile & {ownerOnly?: boolean}} Entry */

/** A phone has room for five. */
export const TABS = [
  { path: "", title: "Night" },
  { path: "teams", title: "Teams" },
  { path: "season", title: "Season" },
  { path: "playoffs", title: "Playoffs" },
  { path: "more", title: "More" },
];

/** @param {Entry[]} entries */
const allowed = (entries) => entries.filter(({ ownerOnly }) => !ownerOnly || session.value?.owner);

/** @param {string} slug @returns {Entry[]} */
export const seasonTiles = (slug) => [
  {
    href: leagueLink(slug, "calendar"),
    title: "Calendar",
    about: "Move or cancel a night, or enter one from paper",
  },
  { href: leagueLink(slug, "prizes"), title: "Prizes", about: "Who is owed what" },
  {
    href: leagueLink(slug, "exports"),
    title: "Share and export",
    about: "The group-chat message, spreadsheets and the bar’s list",
  },
  {
    href: leagueLink(slug, "conduct"),
    title: "Conduct",
    about: "Complaints, warnings and disqualifications",
  },
];

/** @param {string} slug */
export const leagueTiles = (slug) =>
  allowed([
    { href: leagueLink(slug, "settings"), title: "Settings", about: "Name, rules and prizes" },
    { href: leagueLink(slug, "activity"), title: "Activity", about: "Who changed what, and when" },
    { href: leagueLink(slug, "passes"), title: "Passes", about: "Show, replace or revoke a team’s pass" },
    {
      href: leagueLink(slug, "organizers"),
      title: "Co-organizers",
      about: "Invite someone to help run this league",
      ownerOnly: true,
    },
  ]);

/** @param {string} slug @returns {Entry[]} */
export const roomTiles = (slug) => [
  { href: `/board/${slug}`, title: "TV board", about: "For the bar’s screen: tables, clock and standings" },
  { href: `/l/${slug}`, title: "Public page", about: "Results for anyone, with no sign-in" },
  { href: `/print/${slug}`, title: "Print kit", about: "Passes, table tents, rules and paper scorecards" },
  { href: leagueLink(slug, "ready"), title: "Try a phone", about: "Scan a pass and see the table’s screen" },
];

export const installTiles = () =>
  allowed([
    { href: "/organizer/-/account", title: "Your sign-in", about: "Change your password, or sign out" },
    {
      href: "/organizer/-/install",
      title: "Backup and address",
      about: "Backups, the address for phones, and tokens",
      ownerOnly: true,
    },
  ]);
