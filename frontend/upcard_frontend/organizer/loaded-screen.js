import { h } from "../client/html.js";
import { Failed, Loading } from "../kit/states.js";
import { useEffect, useErrorBoundary, useState } from "../vendor/hooks.js";

/** @import { Screen } from "./screens.js" */

/**
 * Fetches a screen's code, then shows it. A screen that breaks leaves the menu standing.
 * @param {{screen: Screen, given: object, within?: string}} props `given` is the screen's own props
 */
export function LoadedScreen({ screen, given, within = "Upcard" }) {
  const [module, setModule] = useState(/** @type {Awaited<ReturnType<Screen["load"]>> | null} */ (null));
  const [unfetched, setUnfetched] = useState(false);
  const [broken] = useErrorBoundary((error) => console.error(error));

  useEffect(() => {
    screen.load().then(setModule, () => setUnfetched(true));
  }, [screen]);
  useEffect(() => {
    document.title = `${screen.title} · ${within}`;
  }, [screen, within]);

  // A browser does not fetch a failed import again until the page is reloaded.
  const onRetry = () => location.reload();
  if (unfetched)
    return h(Failed, { error: "This screen needs a connection the first time it opens.", onRetry });
  if (broken) return h(Failed, { error: "Something went wrong on this screen. Nothing is lost.", onRetry });
  return module ? h(module.default, given) : h(Loading, {});
}
