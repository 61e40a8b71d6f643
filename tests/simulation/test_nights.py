"""Each result is right or a person has been asked, and no hand counts in two games.

`python -m tests.simulation --seed 7 --nights 1 --log` plays one of these nights again.
"""

import pytest

from tests.simulation.night import FORMATS, play_a_night

NIGHTS = 40  # of eight games. The first few play each format once
SEEDS = [pytest.param(seed, marks=[] if seed < len(FORMATS) else pytest.mark.slow) for seed in range(NIGHTS)]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_result_is_silently_wrong(pub, install, seed):
    assert play_a_night(pub, install.api, seed).faults == []
