"""What was asked for on the command line."""

import argparse
import os
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from tablesession import __version__
from tablesession.cli.streams import answer, remark
from tablesession.paths import party_path
from tablesession.refusal import Unusable

USAGE = """\
tablesession: a game master's fights and dungeon turns, on one clock

  tablesession                      choose a campaign, or make a party in a form
  tablesession demo                 try the sample party; no files are left behind
  tablesession new [PARTY.toml]     write a commented starter file for your own party
  tablesession PARTY.toml           open the app where play left off

  tablesession players PARTY.toml   a live view for the players, in a second terminal
  tablesession log PARTY.toml [--last] [--players] [--output FILE]
                                    the log as Markdown, or a recap for the players
  tablesession run PARTY.toml [--json] [--seed N]
                                    play commands from standard input, as plain text
  tablesession recover PARTY.toml [--before-save [N]]
                                    rebuild a damaged history or a lost party file,
                                    or get back the text that a save replaced
  tablesession --version"""
_ACTIONS = ("demo", "new", "players", "log", "run", "recover")


class _Parser(argparse.ArgumentParser):
    """argparse's own printing passes over an output that is closed or full."""

    def print_help(self, file: object = None) -> None:
        answer(self.format_help().rstrip())

    def error(self, message: str) -> NoReturn:
        remark(f"{self.format_usage()}{self.prog}: error: {message}")
        self.exit(2)


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        answer(f"tablesession {__version__}")
        parser.exit()


def read_arguments(words: list[str]) -> argparse.Namespace:
    action = words.pop(0) if words[0] in _ACTIONS else ""
    parser = _Parser(prog=f"tablesession {action}".strip(), allow_abbrev=False)
    parser.set_defaults(action=action)
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    if action == "new":
        parser.add_argument(
            "party", type=_party_file, nargs="?", default="party.toml", help="party.toml, unless named"
        )
    elif action != "demo":
        parser.add_argument("party", type=_party_file, metavar="PARTY.toml", help="the party file")
    if action == "log":
        parser.add_argument("-o", "--output", type=_file, metavar="FILE", help="write the log to this file")
        parser.add_argument("--last", action="store_true", help="only the latest evening")
        parser.add_argument("--players", action="store_true", help="only what the players may read")
    if action == "recover":
        told = "write out the party file as it was before the last save, or the Nth last"
        parser.add_argument("--before-save", nargs="?", const=1, type=int, metavar="N", help=told)
    if action == "run":
        parser.add_argument("--json", action="store_true", help="reply with one JSON object a line")
    if action in ("", "demo", "run"):
        parser.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")
    return parser.parse_args(words)


def _party_file(typed: str) -> Path:
    return party_path(_file(typed))


def _file(typed: str) -> Path:
    """A file that is there, or could be. Not every shell expands `~`."""
    try:
        path = Path(typed).expanduser() if typed.startswith(("~/", f"~{os.sep}")) else Path(typed)
        with suppress(FileNotFoundError):
            path.stat()
    except OSError as error:
        raise Unusable(f"{typed} cannot be used: {error.strerror}.") from None
    if path.is_dir() or typed.endswith(("/", os.sep)):
        raise Unusable(f"{path} is a folder. Name a file.")
    return path
