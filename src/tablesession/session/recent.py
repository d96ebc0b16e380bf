"""The campaigns that were opened last, remembered in the user's folder."""

import json
import os
from contextlib import suppress
from pathlib import Path

from tablesession.partyfile.replacing import replace_in_one_step

_MOST_KEPT = 20


def recent_campaigns() -> list[Path]:
    """The latest first, without those whose party file has gone."""
    return [Path(entry) for entry in _entries() if os.path.isfile(entry)]  # noqa: PTH113 (it never raises)


def remember_campaign(party: Path) -> None:
    """The list is a convenience, so a folder that cannot be written is no fault."""
    with suppress(OSError):
        latest = str(party.resolve())
        entries = _entries()
        if entries[:1] == [latest]:
            return
        others = [entry for entry in entries if entry != latest]
        _list_file().parent.mkdir(parents=True, exist_ok=True)
        replace_in_one_step(_list_file(), json.dumps([latest, *others][:_MOST_KEPT]).encode())


def _entries() -> list[str]:
    try:
        entries = json.loads(_list_file().read_bytes())
    except (OSError, ValueError):
        return []
    if not isinstance(entries, list):
        return []
    return [entry for entry in entries if isinstance(entry, str)]


def _list_file() -> Path:
    from platformdirs import user_config_path

    return user_config_path("tablesession") / "recent.json"
