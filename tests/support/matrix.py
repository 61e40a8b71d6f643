"""Each behavior is tried once. The matrix repeats it on each database and browser, and from more seeds."""

import os

IN_THE_MATRIX = bool(os.environ.get("UPCARD_TEST_MATRIX"))


def is_a_repeat(test):
    database = test.callspec.params.get("new_database") if hasattr(test, "callspec") else None
    on_the_second_database = database == "postgresql" and not test.get_closest_marker("both_databases")
    return on_the_second_database or test.get_closest_marker("matrix")
