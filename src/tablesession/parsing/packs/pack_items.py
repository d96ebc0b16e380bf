"""One item of a list of gear or spells, as people write it: `6 torches`, `holy water x2`, `50' rope`."""

import re
from functools import cache

from msgspec import Struct

from tablesession.words.english import is_plural

_COUNT = r"(?P<count> [0-9]{1,3} (?: ,[0-9]{3} ){1,2} | [0-9]{1,7} ) (?: / (?P<most> [0-9]{1,7} ) )?"
_MEASURE = r"(?: ft|feet|foot|in|inch|inches|yd|yards?|m|metres?|meters?|lbs?|oz|kg|man|handed )\b"
_LOTS = r"(?: days? | flasks? | vials? | pints? | doses? )"
_CHARGES = r"(?P<charges> charges? | uses? )"
_FORMS = (
    rf"(?P<name> .+? ) ,?\ \(? {_COUNT} \ {_CHARGES} (?: \ left )? \)?",  # wand of cold (4 charges)
    rf"{_COUNT} \ ?[x×]\ (?P<name> .+ )",  # 6x torches
    rf"(?P<name> .+? ) (?: \ x | \ ?× ) \ ? {_COUNT}",  # holy water x2
    rf"{_COUNT} \ {_LOTS} ['’]? (?: \ worth )? (?: \ of )? \ (?P<name> [^(]+ )",  # 7 days of rations
    rf"{_COUNT} \ (?! {_MEASURE} | [gsecp]p\ \w ) (?P<name> .+ )",  # 6 torches, but not 10 ft pole
    rf"{_COUNT} (?P<name> [gsecp]p )",  # 15gp
    rf"(?P<name> .+? ) \ ?[(\[] [x×]? {_COUNT} (?: \ (?: {_LOTS} | left ) )? [)\]]",  # torches (6)
    rf"(?P<name> .+? ) (?: [:,] | (?<=s) | (?=\ [0-9]+/) ) \ {_COUNT}",  # arrows: 20
    rf"(?: quiver | case | bag | pouch ) \ (?: of | with ) \ {_COUNT} \ (?P<name> .+ )",  # case of 9 bolts
)
_SPENT = (" (cast)", " (spent)", " (used)")


class Item(Struct, frozen=True):
    text: str
    name: str
    count: int = 1
    most: int | None = None  # what it refills to
    is_charged: bool = False  # one thing, whose count is its charges
    figures: tuple[int, int] | None = None  # where the count stands in the text

    def holding(self, count: int, most: int | None = None) -> str:
        """Its text with another count, and all else as it was."""
        figures = str(count) if most is None else f"{count}/{most}"
        if self.figures is None:
            return item_text(self.name, count, most)
        start, end = self.figures
        return self.text[:start] + figures + self.text[end:]


@cache
def _forms() -> list[re.Pattern[str]]:
    return [re.compile(form, re.VERBOSE | re.IGNORECASE) for form in _FORMS]


def read_item(text: str) -> Item:
    """Text with no count in it is one of something."""
    if text.lower().endswith(_SPENT):
        return Item(text, text.rpartition(" (")[0], count=0, most=1)
    if text.startswith('"') and text.count('"') > 1:
        return _quoted(text)
    if not any(map(str.isdigit, text)):
        return Item(text, text)
    for form in _forms():
        if found := form.fullmatch(text):
            return _item(found)
    return Item(text, text)


def _item(found: re.Match[str]) -> Item:
    most = int(found["most"]) if found["most"] else None
    end = max(found.end("count"), found.end("most"))
    return Item(
        found.string,
        found["name"],
        count=int(found["count"].replace(",", "")),
        most=most,
        is_charged=bool(found.groupdict().get("charges")),
        figures=(found.start("count"), end),
    )


def _quoted(text: str) -> Item:
    """In `"key x2" x3`, the name is all that is between the quotes."""
    name, _, rest = text[1:].rpartition('"')
    counted = read_item(f"thing{rest}")
    if counted.name != "thing" or not name.strip():
        return Item(text, text)
    return Item(text, name, counted.count, counted.most, counted.is_charged)


def item_text(name: str, count: int, most: int | None = None, *, is_charged: bool = False) -> str:
    """The plainest text that reads back as this."""
    for written in (name, f'"{name}"'):
        text = _plain_text(written, count, most, is_charged)
        item = read_item(text)
        if (item.name, item.count, item.most, item.is_charged) == (name, count, most, is_charged):
            return text
    return text


def _plain_text(name: str, count: int, most: int | None, is_charged: bool) -> str:
    figures = str(count) if most is None else f"{count}/{most}"
    if is_charged:
        return f"{name} ({figures} charges)"
    if most is not None:
        return f"{name} ({figures})"
    is_several = name[:1].isalpha() and is_plural(name)
    if count == 1 and not (is_several and name.isalpha()):
        return name
    return f"{count} {name}" if is_several else f"{name} x{count}"
