"""The phone's copy of the rules of the cards, held to the engine's."""

from itertools import permutations
from random import Random

from upcard.storage.rules_json import write_rules
from upcard_engine.play.cards import DECK, Suit, highest_first
from upcard_engine.play.tricks import is_renege, winning_card
from upcard_engine.rules import Rules


def codes(cards):
    return [card.code for card in cards]


def test_every_suit_ranks_the_same_under_every_trump(javascript):
    pairs = [(suit, trump) for suit in Suit for trump in Suit]
    given = [[suit.value, trump.value] for suit, trump in pairs]
    orders = javascript.run(
        "league/tricks.js", "(m, all) => all.map((each) => m.highestFirst(...each))", given
    )
    assert orders == [codes(highest_first(*pair)) for pair in pairs]


def test_every_lead_and_answer_has_the_same_winner_and_the_same_reneges(javascript):
    random = Random(5)
    cases = []
    for trump in Suit:
        for lead, answer in permutations(DECK, 2):
            rest = random.sample([card for card in DECK if card not in (lead, answer)], 6)
            cases.append((trump, [lead, answer, *rest[: random.randint(0, 2)]], rest[random.randint(2, 6) :]))

    script = """(m, all) => all.map((line) => {
        const [[trump], trick, held] = line.split("|").map((part) => part.split(" ").filter(Boolean));
        return `${m.winningCard(trick, trump)} ${m.isRenege(trick[1], held, trick[0], trump)}`;
    })"""
    given = [
        f"{trump.value}|{' '.join(codes(trick))}|{' '.join(codes(held))}" for trump, trick, held in cases
    ]
    assert javascript.run("league/tricks.js", script, given) == [
        f"{winning_card(trick, trump).code} {str(is_renege(trick[1], held, trick[:1], trump)).lower()}"
        for trump, trick, held in cases
    ]


def test_the_usual_rules_are_the_engines_defaults_with_no_prizes(javascript):
    no_prizes = Rules(weekly_prize="", player_prize="", league_prize="")
    assert javascript.run("league/usual-rules.js", "(m) => m.USUAL_RULES") == write_rules(no_prizes)
