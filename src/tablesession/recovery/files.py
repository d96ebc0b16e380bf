"""Finding what is amiss with a game's two files, and putting sound ones in their places."""

from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tablesession.history.copies import copies_of
from tablesession.history.database import pack, unpack
from tablesession.history.lock import sole_writer
from tablesession.history.migrations import write_upgraded
from tablesession.history.placing import drafted, keep_aside
from tablesession.history.remains import PartyRow, Remains, remains_of, write
from tablesession.history.soundness import is_sound
from tablesession.history.store import History
from tablesession.partyfile.toml_text import read_text
from tablesession.paths import history_path
from tablesession.recovery import piecing
from tablesession.recovery.piecing import Copy
from tablesession.refusal import Unusable
from tablesession.session.campaign import Campaign, read_file


def recover(party: Path) -> list[str]:
    """Returns what was kept and what was not. Raises Unusable where there is nothing to go on."""
    stored = history_path(party.resolve())
    if not stored.exists() and not copies_of(stored):
        read_text(party)
        return [f"{party} has no history, and no copy of one. Opening it begins from the file as saved."]
    try:
        with sole_writer(stored):
            return _recover(party, stored)
    except OSError as error:
        raise Unusable(f"{party} could not be recovered ({error.strerror}), and nothing was lost.") from None


def _recover(party: Path, stored: Path) -> list[str]:
    copy = _newest_copy(stored)
    if not stored.exists():
        return [f"{stored.name} was missing.", *_rebuild(party, stored, Remains(), copy)]
    was_sound = is_sound(stored)  # first, as SQLite then takes back any write that was cut off
    remains = remains_of(stored.read_bytes())
    if copy and piecing.is_another_game(remains, copy):
        only_opened = was_sound and len(remains.steps) == 1
        if only_opened:
            aside = keep_aside(stored, "unplayed")
            told = _rebuild(party, stored, Remains(), copy)
            return [f"Nothing had been played in the new history, which is kept as {aside.name}.", *told]
        if was_sound and party.exists():
            return [
                f"{stored.name} is sound, so nothing was changed.",
                f"An earlier game here has a copy of {copy.day}. To have it back, move {stored.name} away "
                "and run this again.",
            ]
        copy = None
    if was_sound:
        return _party_written(party, remains) or [f"{stored.name} is sound, so nothing was changed."]
    aside = keep_aside(stored, "damaged")
    return [
        f"The damaged history is kept, untouched, as {aside.name}.",
        *_rebuild(party, stored, remains, copy),
    ]


def _newest_copy(stored: Path) -> Copy | None:
    for path in copies_of(stored):
        with suppress(Unusable):
            if is_sound(path):
                return Copy(path.stem, remains_of(path.read_bytes()))
    return None


def _rebuild(party: Path, stored: Path, remains: Remains, copy: Copy | None) -> list[str]:
    if copy and remains.is_old:
        # Rows of two formats do not fit together.
        if remains.game:
            copy = None
        else:
            remains = Remains()
    if remains.game:
        told = piecing.around_its_table(remains, copy)
    elif copy:
        told = piecing.on_from_the_copy(remains, copy)
    else:
        told = _party_written(party, remains) + piecing.before_a_new_table(remains, _begun_from(party))
    told += piecing.gaps_marked(remains)
    if remains.party is None:
        told += _party_remembered(party, remains, copy)
    with drafted(stored) as draft:
        _write_in_this_format(draft, remains)
    return [*told, *_party_written(party, remains), f"The game is ready to open: {party}"]


def _begun_from(party: Path) -> Remains:
    if not party.exists():
        raise Unusable(f"{party} is missing, and neither it nor the table can be read from the history.")
    with TemporaryDirectory() as folder, closing(History(Path(folder, "new"), writing=True)) as history:
        Campaign(party, history, Random()).begin(read_file(party))
        return remains_of(history.path.read_bytes())


def _party_remembered(party: Path, remains: Remains, copy: Copy | None) -> list[str]:
    if party.exists():
        remains.party = PartyRow(pack(read_text(party)))
        return [f"Not kept: which version of {party.name} was last read. Check your latest edits."]
    if copy:
        remains.party = copy.remains.party
        return [f"Not kept: edits to {party.name} since {copy.day}. `save` brings it up to the table."]
    # With no text, the game opens with the table that it had and nothing prepared.
    remains.party = PartyRow(pack(""))
    return [f"Not kept: the text of {party.name}. `save` writes the table into it."]


def _write_in_this_format(draft: Path, remains: Remains) -> None:
    if not remains.is_old:
        write(draft, remains)
        return
    with TemporaryDirectory() as folder:
        old = Path(folder, "old")
        write(old, remains)
        write_upgraded(old, draft)


def _party_written(party: Path, remains: Remains) -> list[str]:
    if party.exists() or remains.party is None:
        return []
    with drafted(party.resolve()) as draft:
        draft.write_text(unpack(remains.party.text, str), encoding="utf-8")
    return [f"{party} was missing, and is written again as the game last read or saved it."]
