// As much of the DOM as Preact and the table's page use. Nothing is laid out or painted.

export class Target {
  listeners = [];

  addEventListener(type, listener, capture) {
    this.listeners.push({ type, listener, capture: capture === true });
  }

  removeEventListener(type, listener) {
    this.listeners = this.listeners.filter((held) => held.type !== type || held.listener !== listener);
  }

  /** Down through the ancestors, and up again. Gives false if the default was prevented. */
  fire(type, details) {
    let [stopped, prevented] = [false, false];
    const event = { type, target: this, ...details };
    event.stopPropagation = () => (stopped = true);
    event.preventDefault = () => (prevented = true);
    const up = [];
    for (let node = this; node; node = node.parentNode) up.push(node);
    const path = [...up.toReversed().map((node) => [node, true]), ...up.map((node) => [node, false])];
    for (const [node, capture] of path) {
      if (stopped) break;
      event.currentTarget = node;
      for (const held of node.listeners.filter((each) => each.type === type && each.capture === capture))
        held.listener.call(node, event);
    }
    return !prevented;
  }
}

class Node extends Target {
  parentNode = null;

  get nextSibling() {
    const siblings = this.parentNode?.childNodes;
    return siblings?.[siblings.indexOf(this) + 1] ?? null;
  }

  remove() {
    this.parentNode?.removeChild(this);
  }
}

class Text extends Node {
  nodeType = 3;

  constructor(data) {
    super();
    this.data = data;
  }

  get textContent() {
    return String(this.data);
  }
}

export class Element extends Node {
  nodeType = 1;
  childNodes = [];
  held = {};
  style = { setProperty() {} };
  value = "";
  // Preact looks for these to learn how an event's name is spelled.
  onclick;
  oninput;
  onchange;
  onsubmit;

  constructor(localName) {
    super();
    this.localName = localName;
  }

  get firstChild() {
    return this.childNodes[0] ?? null;
  }

  /** With a space round each element, where a browser would have a gap or a new line. */
  get textContent() {
    return ` ${this.childNodes.map((child) => child.textContent).join("")} `;
  }

  insertBefore(child, next) {
    child.remove();
    this.childNodes.splice(next ? this.childNodes.indexOf(next) : this.childNodes.length, 0, child);
    child.parentNode = this;
    return child;
  }

  appendChild(child) {
    return this.insertBefore(child, null);
  }

  removeChild(child) {
    this.childNodes.splice(this.childNodes.indexOf(child), 1);
    child.parentNode = null;
  }

  getAttribute(name) {
    return this.held[name] ?? null;
  }

  setAttribute(name, value) {
    this.held[name] = String(value);
  }

  removeAttribute(name) {
    this.held[name] = null;
  }

  /** The selector is one tag, `.class` or `#id`. */
  matches(selector) {
    if (selector[0] === ".") return ` ${this.held.class} `.includes(` ${selector.slice(1)} `);
    return selector[0] === "#" ? this.held.id === selector.slice(1) : this.localName === selector;
  }

  closest(selector) {
    return this.matches(selector) ? this : (this.parentNode?.closest(selector) ?? null);
  }

  querySelectorAll(selector, found = []) {
    for (const child of this.childNodes) {
      if (child.nodeType !== 1) continue;
      if (child.matches(selector)) found.push(child);
      child.querySelectorAll(selector, found);
    }
    return found;
  }

  querySelector(selector) {
    return this.querySelectorAll(selector)[0] ?? null;
  }

  animate() {}
  focus() {}
  showModal() {}
  close() {}
}

export class Document extends Element {
  hidden = false;
  // A page that never finishes loading never tries to install itself.
  readyState = "interactive";
  body = this.appendChild(new Element("body"));

  createElement(name) {
    return new Element(name);
  }

  createElementNS(_namespace, name) {
    return new Element(name);
  }

  createTextNode(data) {
    return new Text(data);
  }

  getElementById(id) {
    return this.querySelector(`#${id}`);
  }
}
