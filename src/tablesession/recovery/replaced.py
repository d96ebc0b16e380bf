"""Getting back a text of the party file that a save replaced."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

from tablesession.history.store import History
from tablesession.partyfile.new_files import write_new
from tablesession.paths import history_path
from tablesession.refusal import Unusable
from tablesession.words.english import counted


def write_text_before_save(party: Path, back: int) -> str:
    """`back` counts the saves from the latest, which is 1. Returns what there is to tell."""
    stored = history_path(party.resolve())
    if not stored.exists():
        raise Unusable(f"{party} has no history, so no save is remembered.")
    with closing(History(stored, writing=False)) as history:
        times = history.save_times()
        if not 1 <= back <= len(times):
            raise Unusable(f"The history remembers {counted(len(times), 'save')}, counted back from 1.")
        text = history.replaced_text(times[-back])
    when = datetime.fromtimestamp(times[-back])
    target = party.with_name(f"{party.stem}-before-{when:%Y-%m-%d-%H%M%S}.toml")
    write_new(target, text.encode())
    return f"Wrote {target}, which is {party.name} as it was before the save of {when:%Y-%m-%d %H:%M}."
