"""What a sheet in a file is read as, where its writer may well have meant something else."""

from collections.abc import Collection, Iterator

from tablesession.model.sheet import Sheet
from tablesession.parsing.sheets.key_table import sheet_key


def doubts_about(sheet: Sheet, written: Collection[str]) -> Iterator[str]:
    has_a_level = sheet.level != 1 or "level" in map(sheet_key, written)
    if not has_a_level and any(map(str.isdigit, sheet.class_ or "")):
        yield "the class does not give one level, so the level is 1. Write `level` beside it."
    if not sheet.to_hit or sheet.thac0 is not None:
        return
    for attack in (*sheet.attacks, *sheet.weapons):
        if attack.bonus == sheet.to_hit:
            bonus = f"{attack.name or 'the attack'} {sheet.to_hit:+}"
            total = f"{2 * sheet.to_hit:+}"
            yield f"{bonus} is added to to_hit, which makes {total}. If they are the same bonus, keep one."
