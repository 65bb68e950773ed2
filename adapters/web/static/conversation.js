// One thread: its turns, and its questions that have no reply yet. Those go out one at a time, and are kept
// in the tab's storage until they are answered, so that neither a reload nor an outage loses or reorders them.

import { call } from "./api.js";
import { announce, button, el, failure, text, working } from "./dom.js";
import { drawReply } from "./reply.js";

// crypto.randomUUID is missing on plain HTTP away from loopback.
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

const drawTurn = (question, reply) => el("article.turn", {}, text("p.question", question), reply);

export class Conversation {
  #answered = el("div");
  #problem = el("div");
  #unanswered = el("div");
  #turns = new Map(); // by answer id
  #outbox = [];
  #busy = false;
  #stale = false;

  constructor(key, onAnswer) {
    this.key = key;
    this.onAnswer = onAnswer;
    this.element = el("div", {}, this.#answered, this.#problem, this.#unanswered);
    JSON.parse(sessionStorage.getItem(`askbi.outbox.${key}`))?.forEach((message) => this.#queue(message));
  }

  ask(question) {
    this.#queue({ text: question, key: newKey() });
    this.#unanswered.lastChild.scrollIntoView();
    this.#work();
    this.#save();
  }

  /** Fetches the turns that this tab has not seen, then sends what is waiting. */
  resume() {
    this.#stale = true;
    this.#showLatest();
    this.#work();
  }

  #queue(message) {
    this.#outbox.push(message);
    this.#unanswered.append(drawTurn(message.text, working("Waiting to be sent")));
  }

  #save() {
    const name = `askbi.outbox.${this.key}`;
    if (this.#outbox.length) sessionStorage.setItem(name, JSON.stringify(this.#outbox));
    else sessionStorage.removeItem(name);
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    let going = true;
    while (going && (this.#stale || this.#outbox.length)) {
      going = await (this.#stale ? this.#load() : this.#send());
    }
    this.#busy = false;
  }

  async #load() {
    this.#problem.replaceChildren(this.#turns.size ? "" : working("Loading"));
    try {
      const replies = await call(`threads/${this.key}`);
      for (const reply of replies.filter(({ id }) => !this.#turns.has(id))) this.#add(reply, reply.question);
    } catch (error) {
      this.#problem.replaceChildren(failure(error, () => this.#work()));
      return false;
    }
    this.#stale = false;
    this.#problem.replaceChildren();
    this.#showLatest();
    return true;
  }

  async #send() {
    const [message] = this.#outbox;
    const turn = this.#unanswered.firstChild;
    turn.lastChild.replaceWith(working("Working on it"));
    announce("Working on it");
    try {
      const reply = await call(`threads/${this.key}`, message);
      this.#add(reply, message.text);
      this.#dropFirst();
      announce([...reply.warnings, reply.text].join(" "));
      this.onAnswer();
    } catch (error) {
      if (error.passing) return this.#hold(turn, error);
      this.#dropFirst();
      this.#answered.append(drawTurn(message.text, failure(error)));
    }
    this.#showLatest();
    return true;
  }

  /** A follow-up must not overtake the question that it follows, so the rest wait too. */
  #hold(turn, error) {
    const problem = failure(error, () => this.#work());
    problem.append(button(null, "Discard", () => (this.#dropFirst(), this.#work())));
    turn.lastChild.replaceWith(problem);
    problem.scrollIntoView({ block: "nearest" });
    return false;
  }

  #dropFirst() {
    this.#outbox.shift();
    this.#unanswered.firstChild.remove();
    this.#save();
  }

  #add(reply, question) {
    // After a reload, a question that was under way comes back both in the history and as its own reply.
    if (this.#turns.has(reply.id)) return;
    const turn = drawTurn(
      question,
      drawReply(reply, (choice) => this.ask(choice)),
    );
    if (reply.id) this.#turns.set(reply.id, turn);
    this.#answered.append(turn);
  }

  /** From its top, since the warnings come first. */
  #showLatest() {
    this.#answered.lastChild?.scrollIntoView();
  }
}
