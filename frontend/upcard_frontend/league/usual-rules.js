/**
 * For a phone with no league. They are the engine's defaults, and a test holds them to it.
 * @type {import("../client/shapes.js").Rules}
 */
export const USUAL_RULES = {
  stick_the_dealer: true,
  loner_euchred_points: 2,
  shutout_euchre_points: 2,
  lone_defender_points: null,
  renege_points: 2,
  renege_against_loner_points: 2,
  target: 10,
  cap_points_at_target: false,
  game_minutes: 25,
  break_minutes: 5,
  last_hand_seconds: 60,
  games_per_night: 4,
  bye_points_for: 0,
  bye_points_against: 0,
  regular_weeks: 5,
  playoffs: true,
  league_prize_goes_to: "season",
  weekly_prize: "",
  player_prize: "",
  league_prize: "",
};
