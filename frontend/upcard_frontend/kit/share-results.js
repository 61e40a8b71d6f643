import { h, html } from "../client/html.js";
import { useSeason } from "../client/reading.js";
import { entrantWords, isSingleNight } from "../league/format.js";
import { playoffTitle, sidePrizesWon, weekTitle } from "../league/prizes.js";
import { teamName } from "../league/teams.js";
import { dayName } from "../league/times.js";
import { useEffect, useMemo, useState } from "../vendor/hooks.js";
import { drawResults } from "./results-picture.js";
import { Sheet } from "./sheet.js";
import { awaiting } from "./states.js";

/** @import { League, Standings, Week } from "../client/shapes.js" */
/** @import { Title } from "../league/prizes.js" */

/** A button that makes a picture of a night's winner and the season. It waits for the night to be won. @param {{league: League, week: Week}} props */
export function ShareResults({ league, week }) {
  const [isOpen, setOpen] = useState(false);
  const title = week.playoff
    ? playoffTitle(league, week.bracket)
    : week.status === "closed" && weekTitle(league, week);
  if (!title) return null;
  return html`<button type="button" class="button" onClick=${() => setOpen(true)}>Share results</button>
    ${isOpen && h(Sheet, { title: "Share results", onClose: () => setOpen(false) }, h(Picture, { league, week, title }))}`;
}

/** @param {League} league @param {Week} week @param {Title} title @param {Standings} season */
const resultsOf = (league, week, { title, team, players, reason, note }, season) => ({
  league: league.name,
  night: dayName(week.date),
  title,
  winner: teamName(league, team),
  details: [
    players,
    reason,
    note,
    ...sidePrizesWon(league, week).map(({ name, winners }) => `${name}: ${winners}`),
  ].filter(Boolean),
  caption: isSingleNight(league.rules) ? "Final standings" : "Season standings",
  entrant: entrantWords(league.rules).One,
  rows: isSingleNight(league.rules) ? week.standings : season.standings,
});

/** @param {{league: League, week: Week, title: Title}} props */
function Picture({ league, week, title }) {
  const { answer: season, error } = useSeason(league);
  const canvas = useMemo(() => season && drawResults(resultsOf(league, week, title, season)), [season, week]);
  const address = useMemo(() => canvas?.toDataURL(), [canvas]);
  const name = `${league.slug}-${week.date}.png`;
  // A phone shares only straight from a tap, so the file is made beforehand.
  const [files, setFiles] = useState(/** @type {File[]} */ ([]));
  useEffect(
    () => canvas?.toBlob((blob) => blob && setFiles([new File([blob], name, { type: blob.type })])),
    [canvas],
  );
  if (!address) return awaiting(error);

  // Backing out of the phone's own sheet is reported as an error.
  const share = () => navigator.share({ files }).catch(() => {});
  const canShare = files.length > 0 && navigator.canShare?.({ files });
  return html`<div class="row">
      ${canShare && html`<button type="button" class="button primary grow" onClick=${share}>Send it</button>`}
      <a class="button grow ${canShare ? "" : "primary"}" href=${address} download=${name}>Save the picture</a>
    </div>
    <img src=${address} alt="${title.title}: ${teamName(league, title.team)}, over the standings" />`;
}
