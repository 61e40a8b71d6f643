import { h, html } from "../../client/html.js";
import { Field } from "../../kit/field.js";

/** @typedef {{name: string, start_time: string | null, timezone: string}} Basics */

export const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * A league's name, and when its nights start. Children go after the name.
 * @param {{basics: Basics, faults: Record<string, unknown>, onChange: (changed: Partial<Basics>) => void, oneNight: boolean, children?: unknown}} props
 */
export function BasicsFields({
  basics: { name, start_time, timezone },
  faults,
  onChange,
  oneNight,
  children,
}) {
  const zones = [...new Set([OWN_ZONE, ...(Intl.supportedValuesOf?.("timeZone") ?? []), timezone])];

  /** @param {keyof Basics} key @param {string} label @param {string} value @param {object} more */
  const field = (key, label, value, more) =>
    h(Field, {
      label,
      value,
      error: faults[key]?.toString(),
      onInput: (text) => onChange({ [key]: text }),
      ...more,
    });

  return html`<div class="card setup-basics">
    ${field("name", oneNight ? "Event name" : "League name", name, { required: true, autocomplete: "off", placeholder: "Monday Night Euchre" })}
    ${children}
    ${field("start_time", "Start time", start_time ?? "", { type: "time", onInput: (/** @type {string} */ time) => onChange({ start_time: time || null }) })}
    ${field("timezone", "Time zone", timezone, { options: zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") })) })}
  </div>`;
}
