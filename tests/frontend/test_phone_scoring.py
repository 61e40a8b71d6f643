"""The phone's copy of scoring gives what the engine gives, over random rules, deadlines and lines."""

import random
from collections import Counter
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta

from upcard.storage.scorecard_json import write_line
from upcard_engine import Rules, Score, Scorecard, is_possible, judge, score_lines
from upcard_engine.clock import RoomClock
from upcard_engine.lines import Hand, Misdeal, Renege, ScoreLine, flipped

DEADLINE = datetime(2027, 1, 12, 0, 25, tzinfo=UTC)
SCORE_ALL = """(m, cases) => cases.map(({lines, rules, deadline}) =>
    ({...m.scoreLines(lines, rules, deadline), flipped: lines.map(m.flipped)}))"""
STAGE_ALL = """(m, cases) => cases.map(({scorecard, rules, now, round}) => {
    const {phase, score, winner, endedBy} = m.stageByScorecard(scorecard, rules, now, null, round);
    return [phase, score, winner, endedBy];
})"""
STATUSES = {"over": "final", "awaiting-time": "playing", "last-hand": "time_up", "time-up": "time_up"}


def random_rules(chance):
    penalties = ("loner_euchred", "shutout_euchre", "renege", "renege_against_loner")
    return Rules(
        target=chance.choice([1, 5, 10, 15]),
        last_hand_seconds=chance.choice([0, 60, 300]),
        hands_per_game=chance.choice([None, None, 1, 2, 4]),
        ties=chance.choice(["play_on", "stand", "unscored_hand"]),
        lone_defender_points=chance.choice([None, 1, 4]),
        **{f"{name}_points": chance.choice([0, 1, 2, 4]) for name in penalties},
    )


def random_line(chance, rules):
    # Most mistakes would be at the very edges: the deadline, and the end of the last hand's time.
    seconds = chance.choice([0, rules.last_hand_seconds, chance.randint(-900, 400), -600])
    at = DEADLINE + timedelta(seconds=seconds, milliseconds=chance.choice([-1, 0, 1]))
    side, coin = chance.choice("ab"), lambda: chance.random() < 0.3
    hand = Hand(at, side, chance.choice(["made", "march", "euchred", "shutout"]), coin(), coin())
    score = chance.choice([Score(chance.randint(0, 12), chance.randint(0, 12)), Score(3, 3)])
    typed = ScoreLine(at, score, chance.choice([None, 1, 4]), chance.choice([None, side]))
    return chance.choices([hand, Renege(at, side, coin()), Misdeal(at), typed], [12, 2, 1, 1])[0]


def test_the_phone_scores_every_card_as_the_engine_does(javascript):
    chance, cases, expected = random.Random(24), [], []
    for _ in range(4000):
        rules, deadline = random_rules(chance), chance.choice([DEADLINE, DEADLINE, None])
        lines = [random_line(chance, rules) for _ in range(chance.randint(0, 12))]
        tally = score_lines(lines, rules, deadline)
        written = [write_line(line) for line in lines]
        cases.append(
            {"lines": written, "rules": asdict(rules), "deadline": deadline and deadline.timestamp() * 1000}
        )
        expected.append(
            {
                "score": tally.score._asdict(),
                "path": [score._asdict() for score in tally.path[1:]],
                "counted": list(tally.counted),
                "endedBy": tally.ended_by,
                "hands": tally.hands,
                "tieBrokenFor": tally.tie_broken_for,
                "flipped": [write_line(flipped(line)) for line in lines],
            }
        )

    for case, by_phone, by_engine in zip(
        cases, javascript.run("league/score.js", SCORE_ALL, cases), expected, strict=True
    ):
        assert by_phone == by_engine, case
    endings = Counter(tally["endedBy"] for tally in expected)
    assert all(endings[ending] > 100 for ending in (None, "target", "hands", "time", "tiebreak"))


def test_the_phone_sees_a_game_stand_as_the_engine_does(javascript):
    chance, cases, expected = random.Random(9), [], []
    for _ in range(4000):
        rules = random_rules(chance)
        lines = tuple(random_line(chance, rules) for _ in range(chance.randint(0, 4)))
        began = DEADLINE - timedelta(minutes=rules.game_minutes)
        now = DEADLINE + timedelta(milliseconds=chance.choice([-60_000, -1, 0, 1, 400_000]))
        room = chance.choice([None, RoomClock(began, DEADLINE), RoomClock(began, DEADLINE, began)])
        own = chance.choice([None, began, began - timedelta(minutes=2)])
        done = chance.random() < 0.4
        game = judge([Scorecard("only", lines=lines, started_at=own, done=done)], rules, now, room)
        ending = [game.result.winner, game.result.ended_by] if game.result else [None, None]
        expected.append([game.status, game.score._asdict(), *ending])
        written = {"lines": list(map(write_line, lines)), "done": done, "started_at": own and own.isoformat()}
        round_ = {
            "clock": room and {"paused": room.deadline is None},
            "deadline": room and room.deadline and room.deadline.isoformat(),
        }
        cases.append(
            {"scorecard": written, "rules": asdict(rules), "now": now.timestamp() * 1000, "round": round_}
        )

    stages = javascript.run("league/stage.js", STAGE_ALL, cases)
    for case, (phase, *rest), by_engine in zip(cases, stages, expected, strict=True):
        assert [STATUSES.get(phase, phase), *rest] == by_engine, case
    assert {phase for phase, *_ in stages} == {*STATUSES, "playing", "tiebreak"}


def test_the_pages_doubt_the_same_typed_scores_as_the_engine(javascript):
    chance = random.Random(13)
    scores = [Score(a, b) for a in range(21) for b in (0, 4, 9, 10, 15)]
    scores += [Score(b, a) for a, b in scores]
    written = [score._asdict() for score in scores]
    script = "(m, scores, ...how) => scores.map((score) => m.isPossible(score, ...how))"
    for _ in range(100):
        rules = replace(random_rules(chance), game_minutes=chance.choice([None, 25]))
        final = chance.random() < 0.5
        by_page = javascript.run("league/possible.js", script, written, asdict(rules), final)
        assert by_page == [is_possible(score, rules, final) for score in scores], (rules, final)
    why = javascript.call("league/possible.js", "whyUnlikely", {"a": 7, "b": 19}, asdict(Rules()))
    assert why == "A game to 10 can’t reach 19–7."
