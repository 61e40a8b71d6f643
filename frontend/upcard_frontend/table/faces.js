// The playing cards that take the place of the keys. None is needed for the first hand.

export { Dispute } from "./dispute.js";
export { GameOver } from "./game-over.js";
export { Question } from "./question.js";
