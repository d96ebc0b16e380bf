"""What a packaged game takes for granted. Unlike its settings, these are never stored or overridden."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

FOLDER = Path(__file__).parent.parent / "games"
CUSTOMS = "customs"


class Customs(Struct, frozen=True, forbid_unknown_fields=True):
    skills: dict[str, str] = {}  # that anyone can try, each with its ability
    short_rest: str | None = None
    long_rest: str | None = None
    death_save: int | None = None  # what a bare d20 must reach
    concentration: int | None = None  # the least dc of the save that damage calls for
    hit_dice_saves: bool = True  # whether a monster with no saves has those of a fighter
    spell_slots: bool = False
    xp_for_coins: bool = False  # whether a gold piece won is a point of experience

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
