"""What a sheet counts, sorted by how soon a GM needs it. Each is a name and a figure, which may be empty."""

from itertools import takewhile

from tablesession.model.sheet import SLOTS, Sheet
from tablesession.words.coins import short_name
from tablesession.words.english import singular

Figure = tuple[str, str]  # a name and its value


def _figure(sheet: Sheet, name: str, count: int) -> Figure:
    most = sheet.refills.get(name)
    kind = sheet.listed.get(name)
    if most is not None and (count != most or kind != "spell"):
        return name, f"{count:,}/{most:,}"
    is_a_single = kind != "charges" and singular(name) == name and not short_name(name)
    is_one_thing = count == 1 and (kind == "spell" or is_a_single)
    return name, "" if is_one_thing else f"{count:,}"


def _figures(sheet: Sheet, names: list[str]) -> list[Figure]:
    tallies = sheet.tallies if sheet.listed else sheet.counters
    return [_figure(sheet, name, tallies[name]) for name in names]


def spells(sheet: Sheet) -> list[Figure]:
    """Those that are spent come last."""
    figures = _figures(sheet, sheet.names_listed("spell"))
    return sorted(figures, key=lambda figure: figure[1].startswith("0"))


def counters(sheet: Sheet) -> list[Figure]:
    """Spell slots are one figure, from the first level up."""
    slots = list(takewhile(lambda name: name in sheet.counters, SLOTS))
    others = _figures(
        sheet, [name for name in sheet.counters if name not in sheet.listed and name not in slots]
    )
    if not slots:
        return others
    return [("slots", " ".join(figure or "1" for _, figure in _figures(sheet, slots))), *others]


def gear(sheet: Sheet) -> list[Figure]:
    return _figures(sheet, sheet.names_listed("gear", "charges"))


def stocks(sheet: Sheet) -> list[Figure]:
    """The gear that has a number, and may run out."""
    return [(name, figure) for name, figure in gear(sheet) if figure]


def single_things(sheet: Sheet) -> list[str]:
    return [name for name, figure in gear(sheet) if not figure]


def growth(sheet: Sheet) -> list[Figure]:
    figures = {
        "next level at": None if sheet.next_level is None else f"{sheet.next_level:,}",
        "hit die": sheet.hit_die,
        "xp bonus": None if sheet.xp_bonus is None else f"{sheet.xp_bonus:+}%",
        "share": None if sheet.share is None else f"{sheet.share:.3g}",
    }
    return [(name, figure) for name, figure in figures.items() if figure]
