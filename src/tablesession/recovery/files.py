"""Finding what is amiss with a game's two files, and putting sound ones in their places."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tablesession.history.copies import copies_of, day_of, newest_sound_copy
from tablesession.history.database import pack
from tablesession.history.lock import sole_writer
from tablesession.history.placing import drafted, keep_aside
from tablesession.history.soundness import is_sound
from tablesession.history.store import History
from tablesession.partyfile.toml_text import read_text
from tablesession.paths import history_path
from tablesession.recovery import piecing
from tablesession.recovery.piecing import Copy
from tablesession.recovery.remains import PartyRow, Remains, sound_remains
from tablesession.recovery.salvage import salvage
from tablesession.recovery.writing import write
from tablesession.refusal import Unusable
from tablesession.session.campaign import Campaign, read_file


def recover(party: Path) -> list[str]:
    """Returns what was kept and what was not. Raises Unusable where there is nothing to go on."""
    stored = history_path(party.resolve())
    if not stored.exists() and not copies_of(stored):
        read_text(party)
        return [f"{party} has no history, and no copy of one. Opening it begins from the file as saved."]
    try:
        with sole_writer(stored), TemporaryDirectory() as folder:
            return _recover(party, stored, Path(folder, "scratch"))
    except OSError as error:
        raise Unusable(f"{party} could not be recovered ({error.strerror}), and nothing was lost.") from None


def _recover(party: Path, stored: Path, scratch: Path) -> list[str]:
    copied = newest_sound_copy(stored)
    copy = Copy(day_of(copied), sound_remains(copied)) if copied else None
    if not stored.exists():
        return [f"{stored.name} was missing.", *_rebuild(party, stored, Remains(), copy)]
    if is_sound(stored, copied):  # first, as SQLite then takes back any write that was cut off
        return _recover_beside_a_sound_history(party, stored, copy)
    remains = salvage(stored, copied, scratch)
    remains.bring_in_the_unusual(copy.remains if copy else None)
    if copy and piecing.is_another_game(remains.steps.get(0), copy):
        copy = None
    aside = keep_aside(stored, "damaged")
    return [
        f"The damaged history is kept, untouched, as {aside.name}.",
        *_rebuild(party, stored, remains, copy),
    ]


def _recover_beside_a_sound_history(party: Path, stored: Path, copy: Copy | None) -> list[str]:
    with closing(History(stored, writing=False)) as history:
        opening, *played = history.steps(0, 1)
        text = history.party_text()
    earlier = copy if copy and piecing.is_another_game(opening, copy) else None
    if earlier and not played:
        aside = keep_aside(stored, "unplayed")
        told = _rebuild(party, stored, Remains(), earlier)
        return [f"Nothing had been played in the new history, which is kept as {aside.name}.", *told]
    told = _write_party_if_missing(party, text) or [f"{stored.name} is sound, so nothing was changed."]
    if earlier:
        remedy = f"To have it back, move {stored.name} away and run this again."
        told.append(f"An earlier game here has a copy of {earlier.day}. {remedy}")
    return told


def _rebuild(party: Path, stored: Path, remains: Remains, copy: Copy | None) -> list[str]:
    if copy and remains.is_old:
        # Rows of two formats do not fit together.
        if remains.game:
            copy = None
        else:
            remains = Remains()
    if copy:
        piecing.bring_in_what_may_differ(remains, copy)
    if remains.game:
        told = piecing.rebuild_around_its_table(remains, copy)
    elif copy:
        told = piecing.rebuild_from_the_copy(remains, copy)
    else:
        told = _write_party_if_missing(party, remains.party_text)
        told += piecing.rebuild_with_a_new_table(remains, _begun_from(party))
    told += piecing.mark_gaps(remains)
    if remains.party is None:
        told += _replace_the_lost_party_row(party, remains, copy)
    with drafted(stored) as draft:
        write(draft, remains)
    return [*told, *_write_party_if_missing(party, remains.party_text), f"The game is ready to open: {party}"]


def _begun_from(party: Path) -> Remains:
    if not party.exists():
        raise Unusable(f"{party} is missing, and neither it nor the table can be read from the history.")
    with TemporaryDirectory() as folder, closing(History(Path(folder, "new"), writing=True)) as history:
        Campaign(party, history, Random()).begin(read_file(party))
        return sound_remains(history.path)


def _replace_the_lost_party_row(party: Path, remains: Remains, copy: Copy | None) -> list[str]:
    if party.exists():
        remains.party = PartyRow(pack(read_text(party)))
        return [f"Not kept: which version of {party.name} was last read. Check your latest edits."]
    if copy:
        remains.party = copy.remains.party
        return [f"Not kept: edits to {party.name} since {copy.day}. `save` brings it up to the table."]
    # With no text, the game opens with the table that it had and nothing prepared.
    remains.party = PartyRow(pack(""))
    return [f"Not kept: the text of {party.name}. `save` writes the table into it."]


def _write_party_if_missing(party: Path, text: str | None) -> list[str]:
    if party.exists() or text is None:
        return []
    with drafted(party.resolve()) as draft:
        draft.write_text(text, encoding="utf-8")
    return [f"{party} was missing, and is written again as the game last read or saved it."]
