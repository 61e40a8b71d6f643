// Every screen of the organizer's app. Its module's default export is the component.

/**
 * @typedef {object} Screen
 * @property {string} path may hold `:params`
 * @property {string} title names the browser's tab; the screen draws its own h1
 * @property {() => Promise<{default: import("../vendor/preact.js").ComponentType<any>}>} load
 */

/** A league's screens, at /organizer/{slug}/{path}. @type {Screen[]} */
export const LEAGUE_SCREENS = [
  { path: "", title: "Night", load: () => import("./night/screen.js") },
  { path: "week/:week", title: "Night", load: () => import("./night/screen.js") },
  { path: "ready", title: "Passes for the tables", load: () => import("./setup/ready.js") },
  { path: "teams", title: "Roster", load: () => import("./roster/teams.js") },
  { path: "teams/import", title: "Import a list", load: () => import("./roster/import.js") },
  { path: "teams/:team", title: "Roster", load: () => import("./roster/team.js") },
  { path: "season", title: "Season", load: () => import("./season/season.js") },
  { path: "playoffs", title: "Playoffs", load: () => import("./playoffs/screen.js") },
  { path: "calendar", title: "Dates", load: () => import("./season/calendar.js") },
  { path: "paper/:week", title: "From paper", load: () => import("./season/paper.js") },
  { path: "next-season", title: "Next season", load: () => import("./season/next-season.js") },
  { path: "prizes", title: "Prizes", load: () => import("./season/prizes.js") },
  { path: "exports", title: "Share and export", load: () => import("./season/exports.js") },
  { path: "conduct", title: "Conduct", load: () => import("./season/conduct.js") },
  { path: "settings", title: "Settings", load: () => import("./season/settings.js") },
  { path: "activity", title: "Activity", load: () => import("./season/activity.js") },
  { path: "passes", title: "Passes", load: () => import("./access/passes.js") },
  { path: "organizers", title: "Co-organizers", load: () => import("./access/co-organizers.js") },
  { path: "more", title: "More", load: () => import("./more.js") },
];

/** Screens of the whole install, at /organizer/-/{path}. They are given `{params}`. @type {Screen[]} */
export const INSTALL_SCREENS = [
  { path: "new", title: "Set up a league", load: () => import("./setup/new-league.js") },
  { path: "account", title: "Your sign-in", load: () => import("./access/account.js") },
  { path: "install", title: "Backup and address", load: () => import("./access/install.js") },
];
