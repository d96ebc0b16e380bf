"""The command line. Each front is imported only when it is wanted, so that `run` never loads Textual."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tablesession import __version__
from tablesession.refusal import Refusal, Unusable

_SAMPLES = Path(__file__).parent / "samples"

_USAGE = """\
tablesession: a game master's fights and dungeon turns, on one clock

  tablesession demo                 try the sample party; no files are left behind
  tablesession new PARTY.toml       write a commented starter file for your own party
  tablesession PARTY.toml           open the app where play left off

  tablesession players PARTY.toml   a live view for the players, in a second terminal
  tablesession log PARTY.toml       the log as Markdown
  tablesession run PARTY.toml [--json] [--seed N]
                                    play commands from standard input, as plain text
  tablesession --version
"""
_ACTIONS = ("demo", "new", "players", "log", "run")


def _arguments(argv: list[str]) -> argparse.Namespace:
    action = argv.pop(0) if argv[0] in _ACTIONS else ""
    parser = argparse.ArgumentParser(prog=f"tablesession {action}".strip(), allow_abbrev=False)
    parser.set_defaults(action=action)
    parser.add_argument("--version", action="version", version=f"tablesession {__version__}")
    if action != "demo":
        parser.add_argument("party", type=Path, metavar="PARTY.toml", help="the party file")
    if action == "run":
        parser.add_argument("--json", action="store_true", help="reply with one JSON object a line")
    if action in ("", "demo", "run"):
        parser.add_argument("--seed", type=int, metavar="N", help="roll the same dice every time")
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words in ([], ["-h"], ["--help"], ["help"]):
        print(_USAGE, end="")
        return 0
    arguments = _arguments(words)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _dispatch(arguments)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python must not complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _dispatch(arguments: argparse.Namespace) -> int:
    match arguments.action:
        case "new":
            return _new(arguments.party)
        case "log":
            return _log(arguments.party)
        case "run":
            return _run(arguments.party, arguments.seed, as_json=arguments.json)
        case "players":
            return _players(arguments.party)
        case "demo":
            return _demo(arguments.seed)
    return _open(arguments.party, arguments.seed)


def _log(party: Path) -> int:
    from tablesession.spectator import markdown_log

    for line in markdown_log(party):
        print(line)
    return 0


def _run(party: Path, seed: int | None, *, as_json: bool) -> int:
    from tablesession.plain import run
    from tablesession.session import Session

    lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    with closing(Session(party, seed=seed)) as session:
        return run(session, lines, as_json=as_json)


def _players(party: Path) -> int:
    from tablesession.spectator import must_be_a_game
    from tablesession.ui.players import PlayersApp

    must_be_a_game(party)
    _need_a_terminal()
    PlayersApp(party).run()
    return 0


def _demo(seed: int | None) -> int:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="tablesession-") as folder:
        party = Path(folder, "sample_party.toml")
        party.write_bytes((_SAMPLES / party.name).read_bytes())
        return _open(party, seed, demo=True)


def _new(path: Path) -> int:
    try:
        with path.open("xb") as file:
            file.write((_SAMPLES / "starter.toml").read_bytes())
    except FileExistsError:
        raise Unusable(f"{path} exists already, and is never overwritten. Choose another name.") from None
    except OSError as error:
        raise Unusable(f"{path} cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}. Put your characters in it, then open it with: tablesession {path}")
    return 0


def _need_a_terminal() -> None:
    if not sys.stdin.isatty():
        raise Unusable("The app needs a terminal. For a script or a pipe, use `tablesession run PARTY.toml`.")


def _open(party: Path, seed: int | None, *, demo: bool = False) -> int:
    gc.disable()  # until the first frame is drawn; start-up makes little garbage
    from tablesession.session import Session
    from tablesession.ui.app import TableApp

    save_in = Path() if demo else None
    with closing(Session(party, seed=seed, save_in=save_in)) as session:
        _need_a_terminal()
        app = TableApp(session, demo=demo)
        app.run()
    if demo:
        print("That was the demo. `tablesession new party.toml` starts your own.")
    else:
        print(session.farewell())
    return app.return_code or 0
