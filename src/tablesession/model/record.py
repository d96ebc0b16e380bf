"""The base of everything that is stored."""

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored state. Defaults are left out of files, so changing one changes the file format."""
