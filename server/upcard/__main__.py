"""Where the `upcard` command and `python -m upcard` begin."""

import sys


def main() -> None:
    if sys.platform == "win32" and sys.argv[1:2] == ["serve"]:
        # This very process will serve, and gevent must patch sockets and locks before anything imports them.
        from gevent import monkey

        monkey.patch_all()
    from upcard import cli

    cli.main(prog_name="upcard")


if __name__ == "__main__":
    main()
