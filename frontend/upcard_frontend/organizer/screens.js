// Every screen of the organizer's app. Its module's default export is the component.

import { session } from "./session.js";

/** @import { Live } from "../client/live.js" */

/**
 * What a league's screen is given. `live.league.value` is never null while it is shown.
 * @typedef {{slug: string, live: Live, params: Record<string, string>}} ScreenProps
 */

/**
 * @typedef {object} Screen
 * @property {string} path may hold `:params`
 * @property {string} title names the browser's tab and the link; the screen draws its own h1
 * @property {() => Promise<{default: import("../vendor/preact.js").ComponentType<any>}>} load
 * @property {"tab" | "more"} [menu] where it is linked from: a phone has room for five tabs
 * @property {string} [about] a line under its link in the More menu
 * @property {boolean} [ownerOnly] hides the link from co-organizers
 */

/** A league's screens, at /organizer/{slug}/{path}, in the menu's order. @type {Screen[]} */
export const LEAGUE_SCREENS = [
  { path: "", title: "Night", menu: "tab", load: () => import("./night/screen.js") },
  { path: "week/:week", title: "Night", load: () => import("./night/screen.js") },
  { path: "ready", title: "Passes for the tables", load: () => import("./setup/ready.js") },
  { path: "teams", title: "Teams", menu: "tab", load: () => import("./roster/teams.js") },
  { path: "teams/import", title: "Import a list", load: () => import("./roster/import.js") },
  { path: "teams/:team", title: "Team", load: () => import("./roster/team.js") },
  { path: "season", title: "Season", menu: "tab", load: () => import("./season/season.js") },
  { path: "playoffs", title: "Playoffs", menu: "tab", load: () => import("./playoffs/screen.js") },
  {
    path: "calendar",
    title: "Calendar",
    menu: "more",
    about: "Move or cancel a night, or enter one from paper",
    load: () => import("./season/calendar.js"),
  },
  { path: "paper/:week", title: "From paper", load: () => import("./season/paper.js") },
  { path: "next-season", title: "Next season", load: () => import("./season/next-season.js") },
  {
    path: "prizes",
    title: "Prizes",
    menu: "more",
    about: "Who is owed what",
    load: () => import("./season/prizes.js"),
  },
  {
    path: "exports",
    title: "Share and export",
    menu: "more",
    about: "The group-chat message, spreadsheets and the bar’s list",
    load: () => import("./season/exports.js"),
  },
  {
    path: "conduct",
    title: "Conduct",
    menu: "more",
    about: "Complaints, warnings and disqualifications",
    load: () => import("./season/conduct.js"),
  },
  {
    path: "settings",
    title: "Settings",
    menu: "more",
    about: "Name, rules and prizes",
    load: () => import("./season/settings.js"),
  },
  {
    path: "activity",
    title: "Activity",
    menu: "more",
    about: "Who changed what, and when",
    load: () => import("./season/activity.js"),
  },
  {
    path: "passes",
    title: "Passes",
    menu: "more",
    about: "Show, replace or revoke a team’s pass",
    load: () => import("./access/passes.js"),
  },
  {
    path: "organizers",
    title: "Co-organizers",
    menu: "more",
    about: "Invite someone to help run this league",
    ownerOnly: true,
    load: () => import("./access/co-organizers.js"),
  },
  { path: "more", title: "More", menu: "tab", load: () => import("./more.js") },
];

/** Screens of the whole install, at /organizer/-/{path}. They are given `{params}`. @type {Screen[]} */
export const INSTALL_SCREENS = [
  { path: "new", title: "Set up a league", load: () => import("./setup/new-league.js") },
  {
    path: "account",
    title: "Your sign-in",
    menu: "more",
    about: "Change your password, or sign out",
    load: () => import("./access/account.js"),
  },
  {
    path: "install",
    title: "This Upcard",
    menu: "more",
    about: "Backup, address for phones and tokens",
    ownerOnly: true,
    load: () => import("./access/install.js"),
  },
];

/** @param {string} slug @param {string} [path] the night screen by default */
export const leagueLink = (slug, path = "") => (path ? `/organizer/${slug}/${path}` : `/organizer/${slug}`);

/** The screens that the More menu offers to whoever is signed in. @param {Screen[]} screens */
export const listed = (screens) =>
  screens.filter((screen) => screen.menu === "more" && (!screen.ownerOnly || session.value?.owner));

export const installTiles = () =>
  listed(INSTALL_SCREENS).map((screen) => ({ ...screen, href: `/organizer/-/${screen.path}` }));
