"""The command line. Each front is imported only when it is wanted, so that `run` never loads Textual."""

import argparse
import gc
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from tablesession.cli import streams
from tablesession.cli.arguments import USAGE, read_arguments
from tablesession.cli.streams import OutputFailed, answer, remark
from tablesession.paths import as_argument
from tablesession.refusal import Refusal, Unusable


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        streams.prepare()
        if not words and _is_at_a_terminal():
            return _start()
        if words in ([], ["-h"], ["--help"], ["help"]):
            answer(USAGE)
            return 0
        return _dispatch(read_arguments(words))
    except (Refusal, OutputFailed) as failure:
        remark(str(failure))
        return 2
    except KeyboardInterrupt:
        return 130


def _dispatch(arguments: argparse.Namespace) -> int:
    match arguments.action:
        case "new":
            return _new(arguments.party)
        case "log":
            return _log(arguments.party, arguments.output, last=arguments.last, players=arguments.players)
        case "run":
            return _run(arguments.party, arguments.seed, as_json=arguments.json)
        case "players":
            return _players(arguments.party)
        case "recover" if arguments.before_save is not None:
            return _before_save(arguments.party, arguments.before_save)
        case "recover":
            return _recover(arguments.party)
        case "demo":
            return _demo(arguments.seed)
    return _open(arguments.party, arguments.seed)


def _log(party: Path, output: Path | None, *, last: bool, players: bool) -> int:
    from tablesession.spectator import markdown_log

    text = "\n".join(markdown_log(party, last=last, players=players))
    if output is None:
        answer(text)
        return 0
    from tablesession.cli.log_file import write_log

    write_log(f"{text}\n", output, party)
    remark(f"Wrote {output}.")
    return 0


def _run(party: Path, seed: int | None, *, as_json: bool) -> int:
    from tablesession.plain import run, typed_lines
    from tablesession.session import Session

    if sys.stdin is None:
        raise Unusable("`run` reads its commands from standard input, which is closed.")
    with closing(Session(party, seed=seed)) as session:
        return run(session, typed_lines(sys.stdin.buffer), as_json=as_json, answer=answer, remark=remark)


def _players(party: Path) -> int:
    from tablesession.spectator import must_be_a_game
    from tablesession.ui.players import PlayersApp

    must_be_a_game(party)
    _need_a_terminal()
    PlayersApp(party).run()
    return 0


def _recover(party: Path) -> int:
    from tablesession.recovery import recover

    answer("\n".join(recover(party)))
    return 0


def _before_save(party: Path, back: int) -> int:
    from tablesession.recovery.replaced import write_text_before_save

    answer(write_text_before_save(party, back))
    return 0


def _demo(seed: int | None) -> int:
    from tablesession.session.starting import demo_party

    with demo_party() as party:
        return _open(party, seed, demo=True)


def _new(path: Path) -> int:
    from tablesession.session.starting import copy_sample

    copy_sample("starter.toml", path)
    answer(f"Wrote {path}. Put your characters in it, then open it with: tablesession {as_argument(path)}")
    return 0


def _is_at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _start() -> int:
    gc.disable()  # until the first frame is drawn
    from tablesession.ui.forms.start_app import StartApp

    with ExitStack() as opened:
        app = StartApp(Path(), opened)
        app.run()
        farewell = app.farewell()
    if farewell:
        answer(farewell)
    return app.return_code or 0


def _need_a_terminal() -> None:
    if sys.stdin is None or not sys.stdin.isatty():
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
        farewell = app.farewell()
    answer(farewell)
    return app.return_code or 0
