"""The prep in an included TOML file. Its characters and rules are passed over."""

from msgspec.structs import replace

from tablesession.model.prep import Prep
from tablesession.parsing.settings.settings_keys import read_settings
from tablesession.parsing.values import Problems
from tablesession.partyfile import toml_text
from tablesession.partyfile.headings.as_written import place_as_written
from tablesession.partyfile.headings.entries import Entry
from tablesession.partyfile.headings.top_keys import TopKeys, sort_keys
from tablesession.partyfile.read import read_own_prep

_KINDS = ("monster", "encounter", "threat")
_MOST_TOLD = 5


def read_prep_alone(text: str, file: str) -> tuple[Prep, list[str]]:
    """An entry with a mistake is left out, with a notice, and costs the others nothing."""
    problems = Problems()
    top = sort_keys(toml_text.parse(text, file), problems, text)
    errors_before = len(problems.errors)
    prep = read_own_prep(top, problems)
    if len(problems.errors) > errors_before:
        sound = {kind: [entry for entry in top.lists[kind] if _is_sound(kind, entry)] for kind in _KINDS}
        prep = read_own_prep(replace(top, lists=top.lists | sound), Problems())

    errors_before = len(problems.errors)
    wandering = {key: value for key, value in top.values.items() if key == "wandering"}
    settings = read_settings(wandering, {}, problems)
    if len(problems.errors) == errors_before:
        prep = replace(prep, wandering_sets=settings.wandering_sets)

    place_as_written(problems, top)
    notices = [f"{file}, {error} It is left out." for error in problems.errors[:_MOST_TOLD]]
    if len(problems.errors) > _MOST_TOLD:
        notices.append(f"{file} has more mistakes than these.")
    return prep, notices


def _is_sound(kind: str, entry: Entry) -> bool:
    problems = Problems()
    lists: dict[str, list[Entry]] = {each: [] for each in _KINDS}
    read_own_prep(TopKeys({}, lists | {kind: [entry]}, {}), problems)
    return not problems.errors
