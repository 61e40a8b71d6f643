"""Holds what the server says of a night to the hands that were really played."""

from collections import Counter


def sides_of(league, game):
    """Sides a and b of one of the server's games."""
    seats = [each for each in (game["teams"], game["partners"]) if each]
    return ["".join(sorted(league.name(each[side]) for each in seats)) for side in "ab"]


def audit(league, played, paper_scores, tally):
    """Counts each game's outcome in `tally`, and gives the faults."""
    night = league.night()
    week, closing = night.read(), league.api.get(f"{night.path}/closing")
    notices = [*week["needs_attention"], *closing["obstacles"], *closing["doubts"]]
    held = {
        (round_["number"], frozenset(sides_of(league, game))): game
        for round_ in week["rounds"]
        for game in round_["games"]
    }
    faults = list(_hands_that_count_twice(league, held.values()))

    for real in played:
        game = held.pop((real.round, frozenset(real.sides)), None)
        score = game and _score(league, game)
        is_final = game and game["status"] == "final" and _winner(league, game) == real.winner
        notice = _notice_of(game, notices) if game else _notice_of_no_game(league, real, notices)
        tally.update(games=1, hands=len(real.hands))
        if notice or (real in paper_scores and score != real.score):
            tally.update(["organizer asked", f"organizer asked: {notice or 'paper'}"])
            tally["organizer asked needlessly"] += score == real.score and game["status"] != "disputed"
        elif is_final and score == real.score:
            tally["right"] += 1
        else:
            tally["wrong"] += 1
            faults.append(f"{real} is held as {score}, and nobody is told")

    for game in held.values():
        if game["status"] == "final" and not _notice_of(game, notices):
            tally["wrong"] += 1
            faults.append(f"Game {game['round']} {_score(league, game)} was never played, and nobody is told")
    return faults


def _score(league, game):
    return dict(zip(sides_of(league, game), (game["score"]["a"], game["score"]["b"]), strict=True))


def _winner(league, game):
    return next(
        (side for side in sides_of(league, game) if (league.name(game["winner"]) or "-") in side), None
    )


def _notice_of(game, notices):
    """One about two games names the second, and has a choice for each."""

    def is_about_it(notice):
        paths = (choice["path"] for choice in notice["choices"])
        return notice["game"] == game["id"] or any(f"/games/{game['id']}/" in path for path in paths)

    return next((notice["kind"] for notice in notices if is_about_it(notice)), None)


def _notice_of_no_game(league, real, notices):
    teams = {league.ids[team] for team in "".join(real.sides)}
    in_round = (notice for notice in notices if notice["round"] == real.round)
    return next((each["kind"] for each in in_round if teams & set(each["teams"] or teams)), None)


def _hands_that_count_twice(league, games):
    """A hand is known by the millisecond of its tap."""
    games_with = Counter()
    for game in games:
        if game["status"] == "final" and not game["ruling"]:
            lines = league.api.get(f"/api/v1/games/{game['id']}")["lines"]
            games_with.update({line["at"] for line in lines if line["counted"]})
    if twice := sorted(at for at, count in games_with.items() if count > 1):
        yield f"{len(twice)} hands count in two games, from {twice[0]}"
