import { h, html } from "../../client/html.js";
import { navigate } from "../../client/router.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { ChoosePassword } from "./choose-password.js";
import { Invitation } from "./invitation.js";
import { SignIn } from "./sign-in.js";

const linkInAddress = () => new URLSearchParams(location.hash.slice(1));

/**
 * The way in: signing in, the first run, a forgotten password or an invitation.
 * @param {{session: import("../../client/shapes.js").Session, onSignedIn: () => Promise<void>}} props
 */
export default function Gate({ session, onSignedIn }) {
  const [link, setLink] = useState(linkInAddress);
  const [forgotten, setForgotten] = useState(false);
  useEffect(() => {
    const follow = () => setLink(linkInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** Whoever was stopped on the way to a screen goes on to it. @param {string} [home] */
  async function enter(home = "/organizer") {
    if (location.pathname.startsWith("/organizer/-/gate")) {
      await onSignedIn();
      navigate(home, { replace: true });
    } else await onSignedIn();
  }

  function way() {
    const invitation = link.get("invitation");
    if (invitation) return h(Invitation, { key: invitation, secret: invitation, onDone: enter });
    const secret = link.get("setup");
    const first = session.needs_setup;
    if (secret || forgotten || first) {
      return h(ChoosePassword, { secret, first, onDone: enter, onBack: () => setForgotten(false) });
    }
    return h(SignIn, { onDone: enter, onForgotten: () => setForgotten(true) });
  }

  return html`<div class="gate card stack">${way()}</div>`;
}
