"""The figures that a packaged game gives a class, for a sheet and a party file that leave them out."""

from functools import cache

from msgspec import Struct, convert
from msgspec.structs import replace

from tablesession.model.character_class import by_class
from tablesession.model.customs import FOLDER
from tablesession.model.sheet import Sheet, Skill, WeaponRule
from tablesession.words.usual_deeds import is_skill_among

_SHARED = "every_class"
_LAST_HIT_DIE = 9  # the level, in a class that has `later_hp`


class _Figures(Struct, frozen=True, forbid_unknown_fields=True):
    hit_die: str
    next_level: tuple[int, ...] = ()
    later_hp: int = 0
    saves: str = ""  # the letter of `save_as`
    thac0: tuple[int, ...] = ()
    to_hit: tuple[int, ...] = ()
    weapon_rule: WeaponRule = "plain"
    in_six: dict[str, tuple[int, ...]] = {}  # skills, by name
    percent: dict[str, tuple[int, ...]] = {}


@cache
def _classes_of(game: str) -> dict[str, _Figures]:
    """By name, in small letters and with no space or hyphen."""
    path = FOLDER / "classes" / f"{game}.toml"
    if not game or not path.exists():
        return {}
    import tomli  # slow to import, and many tables name no game

    classes = tomli.loads(path.read_text(encoding="utf-8"))
    shared = classes.pop(_SHARED, {})
    return {name: convert(shared | keys, _Figures) for name, keys in classes.items()}


def given_by_the_game(game: str, title: str, sheet: Sheet) -> Sheet | None:
    """One who has hit dice fights and saves by those, and one of level 0 has not begun."""
    figures = by_class(title, _classes_of(game))
    level = sheet.level
    if figures is None or level < 1 or sheet.hd:
        return None
    given = Sheet("", hit_die=figures.hit_die, skills=_skills(sheet, figures))
    if figures.later_hp and level > _LAST_HIT_DIE:
        given = replace(given, hit_die=str(figures.later_hp))
    if level <= len(figures.next_level):
        given = replace(given, next_level=figures.next_level[level - 1])
    if figures.saves and not sheet.saves:
        given = replace(given, save_as=f"{figures.saves}{level}")
    if _says_how_it_hits(sheet, figures) or not (figures.thac0 or figures.to_hit):
        return given
    return replace(
        given,
        thac0=_at(level, figures.thac0),
        to_hit=_at(level, figures.to_hit),
        weapon_rule=figures.weapon_rule,
    )


def _skills(sheet: Sheet, figures: _Figures) -> dict[str, Skill]:
    """Less those that the sheet has, by whatever name."""
    skills = {name: Skill(in_six=_at(sheet.level, column)) for name, column in figures.in_six.items()}
    skills |= {name: Skill(percent=_at(sheet.level, column)) for name, column in figures.percent.items()}
    return {name: skill for name, skill in skills.items() if not is_skill_among(name, sheet.skills)}


def _says_how_it_hits(sheet: Sheet, figures: _Figures) -> bool:
    """Beside a THAC0, a weapon's bonus is its magic. Where the game has none, it is the whole bonus."""
    if sheet.thac0 is not None or sheet.to_hit is not None:
        return True
    return not figures.thac0 and any(attack.bonus is not None for attack in sheet.all_attacks)


def _at(level: int, column: tuple[int, ...]) -> int | None:
    return column[:level][-1] if column else None
