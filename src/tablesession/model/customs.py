"""What a packaged game takes for granted. Unlike its settings, these are never stored or overridden."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

FOLDER = Path(__file__).parent.parent / "games"
CUSTOMS = "customs"


class Turning(Struct, frozen=True, forbid_unknown_fields=True):
    ranks: tuple[str, ...]  # the hit dice of the undead who match each level from 1
    needs: tuple[int, ...]  # on 2d6, for the matching rank and each above it; the lower ones always turn
    destroys: int  # how many ranks below the level


class Customs(Struct, frozen=True, forbid_unknown_fields=True):
    skills: dict[str, str] = {}  # that anyone can try, each with its ability
    short_rest: str | None = None
    long_rest: str | None = None
    death_save: int | None = None  # what a bare d20 must reach
    concentration: int | None = None  # the least dc of the save that damage calls for
    hit_dice_saves: bool = True  # whether a monster with no saves has those of a fighter
    spell_slots: bool = False
    spell_levels: tuple[str, ...] = ()  # from cantrips up, the usual spells of each; any other may be of 1
    xp_for_coins: bool = False  # whether a gold piece won is a point of experience
    xp_by_hit_dice: tuple[tuple[int, int], ...] = ()  # from under one die: as it stands, and with a plus
    xp_by_challenge: tuple[int, ...] = ()  # for 0, 1/8, 1/4, 1/2, 1 and so on
    ammunition: dict[str, tuple[str, ...]] = {}  # by the end of a weapon's name, the counters that will do
    turning: Turning | None = None
    morale: tuple[str, int] | None = None  # the ability and the dc, for those with no `morale` of their own
    spell_check: dict[str, str] = {}  # the ability of each class, where only a failed check loses a spell
    death_timer: str | None = None  # the dice for the rounds that one has left, before the Con bonus
    proficiency: tuple[int, ...] = ()  # by level from 1; the last holds on

    @property
    def subjects(self) -> list[str]:
        """What can be rolled though no sheet names it."""
        return [*self.skills, "death"] if self.death_save else list(self.skills)


@cache
def customs_of(game: str) -> Customs:
    if not game:
        return Customs()
    return convert(read_game(game).get(CUSTOMS, {}), Customs)


@cache
def read_game(game: str) -> dict[str, Any]:
    import tomli  # slow to import, and many tables name no game

    return tomli.loads((FOLDER / f"{game}.toml").read_text(encoding="utf-8"))
