// Names on their way to the server. They go one at a time, in the order typed, and none waits for the form.

import { Refusal } from "../../client/api.js";
import { confirm } from "../../kit/confirm.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { signal } from "../../vendor/signals.js";
import { sendAsking } from "../sending.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} path
 * @property {object} body
 * @property {(added: import("../../client/shapes.js").Team) => void} onAdded
 * @property {() => void} retype puts it back in the form
 */
/** @typedef {{title: string, message: string, action: string, cancel: string, needsForm?: boolean}} Question */

const cancel = "Don’t add";

/** With no form to correct a name in, it can only be sent again. @param {Question} question */
const inADialog = (question) => confirm(question.needsForm ? { ...question, action: "Try again" } : question);

class Line {
  waiting = signal(/** @type {Entry[]} */ ([]));
  /** It is shown beside the form, since a dialog would swallow the keys of the next name. */
  question = signal(/** @type {(Question & {answer: (agreed: boolean) => void}) | null} */ (null));
  hasForm = true;

  /** @param {Entry} entry */
  async join(entry) {
    this.waiting.value = [...this.waiting.value, entry];
    if (this.waiting.value.length > 1) return;
    while (this.waiting.value.length) {
      const [first] = this.waiting.value;
      const added = await this.send(first);
      this.waiting.value = this.waiting.value.slice(1);
      if (added) first.onAdded(added);
    }
  }

  /** False if the organizer gives it up. @param {Entry} entry @returns {Promise<any>} */
  async send(entry, caution = "") {
    try {
      return await sendAsking(entry.path, entry.body, async ({ message }, insist) => {
        const doubt = { title: "Add them anyway?", message: message + caution, action: "Add them", cancel };
        return (await this.ask(doubt)) && insist();
      });
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      const failure = { title: `${entry.name} is not added yet`, message, cancel };
      if (!(error instanceof Refusal)) {
        const again = await this.ask({ ...failure, action: "Try again" });
        return again && this.send(entry, " The last try may have gone through.");
      }
      const correct = await this.ask({ ...failure, action: "Correct it", needsForm: true });
      if (!this.hasForm) return correct && this.send(entry);
      if (correct) entry.retype();
      return false;
    }
  }

  /** @param {Question} question @returns {Promise<boolean>} */
  async ask(question) {
    if (!this.hasForm) return inADialog(question);
    const agreed = await new Promise((answer) => {
      this.question.value = { ...question, answer };
    });
    this.question.value = null;
    return agreed;
  }

  /** The names still go, and whatever must be asked about them is asked in a dialog. */
  loseForm() {
    this.hasForm = false;
    const question = this.question.peek();
    if (question) inADialog(question).then(question.answer);
  }
}

export function useLine() {
  const [line] = useState(() => new Line());
  useEffect(() => () => line.loseForm(), []);
  return line;
}
