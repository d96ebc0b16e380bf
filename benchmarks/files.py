"""The work that is not a command's: opening, saving, looking back, recovering, and the players' view."""

from contextlib import closing

from benchmarks.tables import EVENING, long_game, new_party, party_text
from benchmarks.timing import Timed, ms_of
from benchmarks.trials import play
from tablesession.history.copies import copies_of
from tablesession.partyfile import read, read_cache
from tablesession.paths import history_path
from tablesession.recovery import recover
from tablesession.session import Session
from tablesession.spectator import Spectator, markdown_log


def _forget_what_was_read():
    """As a new process has."""
    read_cache.readings.clear()
    read.top_keys_of.cache_clear()


def _open(party):
    Session(party).close()


def _log(party, last):
    return "\n".join(markdown_log(party, last=last))


def _edit(party):
    text = party.read_text("utf-8")
    party.write_text(text.replace('class = "Thief"', 'class = "Burglar"'), encoding="utf-8")


def of_the_table(fight, size):
    """Yields each kind of work, and its time."""
    new = new_party(fight.parent, f"new {size.foes}", party_text(size))
    _forget_what_was_read()
    yield "Opening a new party file", Timed(ms_of(_open, new))
    _forget_what_was_read()
    yield "Opening again", Timed(ms_of(_open, fight))
    spectator = Spectator(fight)
    with closing(Session(fight, seed=1)) as session:
        play(session, ["damage party 1"])
        yield "The players' view, after a command", Timed(ms_of(spectator.notice_change))
        yield "The players' view, idle", Timed(ms_of(spectator.notice_change))
        yield "`save`", Timed(ms_of(play, session, ["save"]))
        _edit(fight)
        yield "Taking in an edit", Timed(ms_of(session.reread))
        play(session, ["damage g1 1", *["next"] * 8])
        yield "`fix`, eight commands later", Timed(ms_of(play, session, ["fix 9 damage g2 1"]))
        play(session, ["end", "remove foes", "damage hild 1", "wait 30 days through"])
        yield "`fix`, before a wait of 30 days", Timed(ms_of(play, session, ["fix 2 damage wren 1"]))


def of_the_history(folder, size):
    party = long_game(folder, size.steps)
    with closing(Session(party, seed=1)) as session:
        yield "`find`, of what is not there", Timed(ms_of(play, session, ["find unicorn"]))
        play(session, EVENING * 10)
        yield "`fix 200`", Timed(ms_of(play, session, ["fix 200 damage wren 1"]))
    yield "`log --last`", Timed(ms_of(_log, party, True))
    yield "`log`", Timed(ms_of(_log, party, False))
    stored = history_path(party)
    stored.write_bytes(stored.read_bytes()[:-4096])
    yield "`recover`, of a history that was cut short", Timed(ms_of(recover, party))
    stored.write_bytes(stored.read_bytes()[:-4096])
    for copy in copies_of(stored):
        copy.unlink()
    yield "`recover`, with no daily copy", Timed(ms_of(recover, party))
