"""Saving throws: a sheet's own, its class's or its hit dice's, and the roll, alike under every system."""

from msgspec.structs import replace

from tablesession.dice.terms import Term, modifier
from tablesession.model.hit_dice import hit_dice_of
from tablesession.model.sheet import Sheet
from tablesession.model.table import Table
from tablesession.refusal import Lacking, Unfinished
from tablesession.rules.ask import Ask, net
from tablesession.rules.check import PASS_OR_FAIL, Check, Throw, reaching
from tablesession.rules.check_system import System
from tablesession.rules.proficiency import proficiency
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.save_names import class_letter, save_for
from tablesession.words.text import fold
from tablesession.words.vocabulary import ABILITIES, ABILITY_WORDS

FIVE_SAVES = ("death", "wands", "paralysis", "breath", "spells")
EVERY_SAVE = "all"  # the name of a single number that serves for every save
NORMAL_HUMAN = "NH"

_LEAST_TARGET = 2

_Levels = dict[int, tuple[int, int, int, int, int]]  # the five saves, from each level on
_STOUT: _Levels = {1: (8, 9, 10, 13, 12), 4: (6, 7, 8, 10, 10), 7: (4, 5, 6, 7, 8), 10: (2, 3, 4, 4, 6)}
_BY_CLASS: dict[str, _Levels] = {
    NORMAL_HUMAN: {0: (14, 15, 16, 17, 18)},
    "F": {
        1: (12, 13, 14, 15, 16),
        4: (10, 11, 12, 13, 14),
        7: (8, 9, 10, 10, 12),
        10: (6, 7, 8, 8, 10),
        13: (4, 5, 6, 5, 8),
        16: (2, 3, 4, 3, 6),
        19: (2, 2, 2, 2, 4),
        22: (2, 2, 2, 2, 2),
    },
    "C": {1: (11, 12, 14, 16, 15), 5: (9, 10, 12, 14, 12), 9: (6, 7, 9, 11, 9), 13: (3, 5, 7, 8, 7)},
    "M": {1: (13, 14, 13, 16, 15), 6: (11, 12, 11, 14, 12), 11: (8, 9, 8, 11, 8)},
    "T": {1: (13, 14, 13, 16, 15), 5: (12, 13, 11, 14, 13), 9: (10, 11, 9, 12, 10), 13: (8, 9, 7, 10, 8)},
    "D": _STOUT,
    "H": _STOUT,
    "E": {1: (12, 13, 13, 15, 15), 4: (10, 11, 11, 13, 12), 7: (8, 9, 9, 10, 10), 10: (6, 7, 8, 8, 8)},
}


def saves_of(sheet: Sheet) -> dict[str, int]:
    """Every save that the sheet has, written or not."""
    own = {name: int(number) for name, number in sheet.saves.items()}
    if sheet.save_as and EVERY_SAVE not in own:
        letters = sheet.save_as.rstrip("0123456789")
        level = int(sheet.save_as.removeprefix(letters) or 0)
        return _of_a_class(letters, level) | own
    if not own and (hit_dice := hit_dice_of(sheet)):
        return _of_a_class("F", hit_dice.whole)
    return own


def saves_in_play(table: Table, sheet: Sheet) -> dict[str, int]:
    """Less those from hit dice, in a game that has none."""
    has_own = sheet.saves or sheet.save_as
    return saves_of(sheet) if has_own or table.settings.customs.hit_dice_saves else {}


def _of_a_class(letters: str, level: int) -> dict[str, int]:
    levels = _BY_CLASS[letters if level else NORMAL_HUMAN]
    reached = max(start for start in levels if start <= level)
    return dict(zip(FIVE_SAVES, levels[reached], strict=True))


def is_plainly_a_bonus(name: str, number: int) -> bool:
    """Whether a save is a bonus even without its sign."""
    return number < _LEAST_TARGET or fold(name) in ABILITY_WORDS


def is_a_bonus(sheet: Sheet, name: str, number: int) -> bool:
    is_signed = isinstance(sheet.saves.get(name), str)
    return is_signed or is_plainly_a_bonus(name, number)


class LacksSave(Lacking):
    """One creature has no such save. Any others can still roll."""

    def __init__(self, ask: Ask, name: str, *, as_a_bonus: bool) -> None:
        example = "+2" if as_a_bonus else "14"
        line = f"set {quote(ask.who.name).lower()} {quote(f'saves.{name}')} {example}"
        letter = class_letter(ask.sheet.class_ or "")
        if letter and not as_a_bonus and not ask.sheet.save_as and save_for(name, FIVE_SAVES):
            line = f"set {quote(ask.who.name).lower()} save_as {letter}{ask.sheet.level}"
        kind = "bonus to save" if as_a_bonus else "save"
        reason = f"{ask.who.name} has no {kind} against {name}. Give one, as in `{line}`."
        if others := list(ask.sheet.saves if as_a_bonus else saves_in_play(ask.table, ask.sheet)):
            reason += f" The sheet has {listing(others, most=6)}."
        super().__init__(reason, offers=[line])
        self.save = name


def saving_throw(ask: Ask, name: str, system: System) -> Check:
    dc = ask.last("dc")
    usual = ask.table.settings.customs.death_save
    if usual and name == "death" and not save_for(name, ask.sheet.saves):
        check = _reaching(ask, f"{ask.who.name}: death save", [], dc.number if dc else usual)
        return replace(check, is_a_death_save=True)
    saves = saves_in_play(ask.table, ask.sheet)
    # The saves of a class or of hit dice are numbers to reach, and never bonuses.
    usable = ask.sheet.saves if dc else saves
    save = save_for(name, usable) or save_for(EVERY_SAVE, usable)
    title = f"{ask.who.name}: save against {name}"
    if save is None:
        if name in ABILITIES and "dc" in system.options and not ask.sheet.has_bonus(name):
            return _against_a_dc(ask, f"{title} (no score, so +0)", name, [])
        bonuses = [_ability_bonus(ask, name, system), proficiency(ask.table, ask.sheet, name)]
        return _against_a_dc(ask, title, name, bonuses)
    if fold(save) not in (fold(name), EVERY_SAVE):
        title += f" (as {save})"
    number = saves[save]
    if dc or is_a_bonus(ask.sheet, save, number):
        return _against_a_dc(ask, title, name, [modifier(number, "save")])
    return _reaching(ask, title, [], number)


def _ability_bonus(ask: Ask, name: str, system: System) -> Term:
    sheet = ask.sheet
    if name not in ABILITIES or not sheet.has_bonus(name):
        raise LacksSave(ask, name, as_a_bonus=name in ABILITIES or ask.last("dc") is not None)
    bonus = sheet.modern(name) if system.modern_bonuses else sheet.classic(name)
    return modifier(bonus, name.capitalize())


def _against_a_dc(ask: Ask, title: str, name: str, bonuses: list[Term]) -> Check:
    dc = ask.last("dc")
    if dc is None:
        raise Unfinished(
            f"{ask.who.name}'s save against {name} is a bonus of {net(bonuses):+}. "
            "Add the number to reach, as in `dc 15`."
        )
    return _reaching(ask, title, bonuses, dc.number)


def _reaching(ask: Ask, title: str, bonuses: list[Term], needs: int) -> Check:
    dice = ask.d20(*bonuses, *ask.modifiers())
    throw = Throw(dice, f"needs {needs}", any_total=True)
    return reaching(title, throw, {"success": needs}, PASS_OR_FAIL)
