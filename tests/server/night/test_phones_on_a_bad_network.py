"""Three phones keep one game while requests are lost, repeated and reordered.

What a phone showed as saved is never lost or doubled, and when records disagree a person is asked.
"""

from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

phones = st.integers(0, 2)
hands = st.sampled_from(["a1", "b1", "a1", "b1", "a2", "b2", "a4"])


def add_up(lines):
    """The score of some lines, worked out without the engine."""
    score = {"a": 0, "b": 0}
    for line in lines:
        if line["kind"] == "score":
            score = {"a": line["a"], "b": line["b"]}
        else:
            score[line["maker"]] += 1 if line["result"] == "made" else 4 if line.get("alone") else 2
    return score


class Table(RuleBasedStateMachine):
    def __init__(self, league):
        super().__init__()
        self.api, self.clock, self.night = league.api, league.clock, league.night()
        self.night.draw(1, "AB")
        self.truth = self.night.card(1, "A", "B")  # what really happened; never sent
        self.phones = [self.night.card(1, "A", "B") for _ in range(3)]
        self.requests, self.answers = [], []
        self.latest, self.arrived, self.acknowledged = {}, {}, {}

    @property
    def score(self):
        return add_up(self.truth.body["lines"])

    def in_step(self, phone):
        return add_up(phone.body["lines"]) == self.score

    def save(self, phone):
        self.latest[phone] = deepcopy(phone.next_version())
        self.requests.append((phone, self.latest[phone]))

    def deliver(self, phone, body):
        answer = self.api.put(phone.path, body)
        self.arrived.setdefault(phone, {})[body["version"]] = body
        assert answer["stored"] == max(self.arrived[phone])
        return answer

    @precondition(lambda self: max(self.score.values()) < 10)
    @rule(hand=hands, tapping=st.sets(phones, min_size=1))
    def a_hand_is_played(self, hand, tapping):
        self.clock.advance(minutes=2)
        for phone in (self.phones[n] for n in sorted(tapping)):
            if not self.in_step(phone):
                self.catch_up(phone)
            self.save(phone.taps(hand))
        self.truth.taps(hand)

    def catch_up(self, phone):
        """Undo a slip that the phone adopted; failing that, take over by typing the score."""
        if phone.body["lines"] and add_up(phone.body["lines"][:-1]) == self.score:
            self.save(phone.undo())
        else:
            self.save(phone.types(**self.score))

    @precondition(lambda self: max(self.score.values()) < 10)
    @rule(n=phones, hand=hands)
    def a_slip_is_undone(self, n, hand):
        if self.in_step(phone := self.phones[n]):
            self.save(phone.taps(hand))
            self.save(phone.undo())

    @precondition(lambda self: self.requests)
    @rule(which=st.integers(0), repeated=st.booleans(), answered=st.booleans())
    def a_request_arrives(self, which, repeated, answered):
        index = -1 - which % len(self.requests)
        phone, body = self.requests[index] if repeated else self.requests.pop(index)
        answer = self.deliver(phone, body)
        if answered:
            self.answers.append((phone, answer))

    @precondition(lambda self: self.requests)
    @rule(which=st.integers(0))
    def a_request_is_lost(self, which):
        self.requests.pop(which % len(self.requests))

    @precondition(lambda self: self.answers)
    @rule(which=st.integers(0))
    def an_answer_arrives(self, which):
        phone, answer = self.answers.pop(which % len(self.answers))
        self.acknowledged[phone] = max(answer["stored"], self.acknowledged.get(phone, 0))
        self.maybe_adopt(phone, answer["game"])

    @rule(n=phones)
    def a_phone_looks_at_the_servers_copy(self, n):
        self.maybe_adopt(self.phones[n], self.night.game(1, "A"))

    def maybe_adopt(self, phone, game):
        mine = {**phone.body["seen"], phone.id: phone.body["version"]}
        all_sent = self.acknowledged.get(phone, 0) == phone.body["version"]
        fresh = all(game["seen"].get(card, 0) >= version for card, version in mine.items())
        if all_sent and fresh and game["status"] != "disputed":
            phone.adopt(deepcopy(game))

    @invariant()
    def nothing_is_lost_or_added_together(self):
        game = self.night.game(1, "A")
        assert game["seen"] == {phone.id: max(versions) for phone, versions in self.arrived.items()}
        on_cards = [add_up(versions[max(versions)]["lines"]) for versions in self.arrived.values()]
        assert game["score"] in (on_cards or [{"a": 0, "b": 0}])
        assert (game["status"] == "disputed") == ("disputed" in self.night.notices())

    def teardown(self):
        """The Wi-Fi comes back: the game is the true one, or a person is asked and can pick the true one."""
        for phone, body in [*self.latest.items(), *self.requests]:
            self.deliver(phone, body)
        game = self.night.game(1, "A")
        if game["status"] == "disputed":
            right = next(version for version in game["versions"] if version["score"] == self.score)
            pick = {"card": right["card"], "version": right["version"]}
            game = self.api.post(f"/api/v1/games/{game['id']}/pick", pick)
        assert game["score"] == self.score
        assert (game["status"] == "final") == (max(self.score.values()) >= 10)


def test_no_hand_is_lost_or_doubled(new_league):
    run_state_machine_as_test(
        lambda: Table(new_league("AB", game_minutes=None, regular_weeks=1, playoffs=False)),
        settings=settings(max_examples=15, stateful_step_count=30),
    )
