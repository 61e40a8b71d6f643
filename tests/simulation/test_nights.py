"""Each result is right or a person has been asked, and no hand counts in two games.

`python -m tests.simulation --seed 7 --nights 1 --log` plays one of these nights again.
"""

import os

import pytest

from tests.simulation.night import play_a_night

NIGHTS = int(os.environ.get("UPCARD_TEST_NIGHTS", 8))  # of eight games


@pytest.mark.parametrize("seed", range(NIGHTS))
def test_no_result_is_silently_wrong(pub, install, seed):
    assert play_a_night(pub, install.api, seed).faults == []
