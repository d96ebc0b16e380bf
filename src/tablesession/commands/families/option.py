"""`option`: seeing and changing the settings at the table."""

from tablesession.commands.command import Call, Family
from tablesession.commands.context import Page
from tablesession.model.calendar import calendar_of
from tablesession.model.log import Line
from tablesession.model.settings import Settings
from tablesession.model.table import Table
from tablesession.moves import wandering
from tablesession.moves.settings import change_settings
from tablesession.parsing.settings.games import game_keys
from tablesession.parsing.settings.options import LIGHTS, Option, options, with_option
from tablesession.parsing.settings.settings_keys import NOT_SET, check_times, read_settings
from tablesession.parsing.settings.typed_options import read_option, read_value, shortest_name
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal
from tablesession.words.durations import DAY, is_duration
from tablesession.words.spelling import slip_swaps

family = Family("Settings, files and the app")


@family.command(
    "option [KEY VALUE]",
    "Change a setting, or list them",
    "option",
    "option system d20",
    "option system ose",
    "option armour_class ascending",
    "option wandering every 3 turns",
    "option lights glowstone 8 hours",
    "option conditions blessed +1 6 turns",
    idioms={
        "[show|list] [the] options|settings": "",
        "[set|change] [the] system|ruleset|game [is|to] TEXT": "system TEXT",
        "we|we're [are] play|playing TEXT": "system TEXT",
        "[random] encounter|encounters [check|checks|roll|rolls] every TIME": "wandering every TIME",
        "wandering [monster|monsters] [check|checks] every TIME": "wandering every TIME",
        "[use] ascending ac|armour|armor [class]": "armour_class ascending",
        "[use] descending ac|armour|armor [class]": "armour_class descending",
    },
)
def option(call: Call) -> None:
    """KEY is any setting of a party file, with its section before it where two have that key. A list
    takes commas, and `default` takes a key out. `option rest on` and `option wandering on` bring in
    those rules, and `off` takes them out with their keys. What is on the track keeps its time. A packaged
    game, such as `option system 5e`, brings its settings, except where you have set your own."""
    words = call.words
    old = call.table.settings
    words.expect(lambda: _names(old))
    if not words.left:
        _list_options(call, old)
        return
    chosen = read_option(words, old)
    typed = words.as_typed()
    value = read_value(words, chosen, old)
    problems = Problems()
    new = with_option(old, chosen, value, problems, call.context.party.given)
    if not problems.errors:
        check_times(new, problems, _times_in_use(call.table))
    if problems.errors:
        raise Refusal(" ".join(problems.errors), swaps=slip_swaps(typed, chosen.values(old)))
    if value in (None, NOT_SET) and chosen.value(old) is None and new == old:
        raise Refusal(f"{chosen.name} is not set, so there is nothing to take out.")
    change_settings(call.play, new)
    if chosen.key == "reroll":
        call.play.change(reroll_raised=True)
    if chosen.name == "wandering" and new.wandering and call.table.wandering_due is None:
        wandering.switch(call.play, on=True)
    _tell(call, chosen, old)
    if new.game and new.game != old.game:
        _tell_what_stays(call, new)


def _names(settings: Settings) -> list[str]:
    known = options(settings)
    names = [shortest_name(each, known) for each in known]
    sections = [each.section for each in known if each.section]
    return list(dict.fromkeys([*names, *sections]))


def _times_in_use(table: Table) -> list[str]:
    """Durations that are measured anew each time, so that a longer round or turn could overstretch them."""
    repeats = [timer.every for timer in table.timers if timer.every and is_duration(timer.every)]
    return repeats + table.prep.threat_durations


def _tell(call: Call, chosen: Option, old: Settings) -> None:
    new = call.table.settings
    if new == old:
        call.play.log(f"Option {chosen.name} is {chosen.told(new)}, as it was")
        return
    call.play.log(f"Option {chosen.name} is now {chosen.told(new)} (was {chosen.told(old)})")
    if chosen.name == "clock.date" and call.table.moment >= DAY:
        today = calendar_of(new.clock).day(call.table.moment)
        call.play.detail(f"That is the game's first day, so today is {today}", "quiet")
    for other in options(new):
        came_with_it = other != chosen and other.section != LIGHTS and other.value(new) != other.value(old)
        is_worth_telling = other.value(new) is not None or other.may_be_unset
        if came_with_it and is_worth_telling:
            call.play.detail(f"{other.name}: {other.told(new)}", "quiet")


def _tell_what_stays(call: Call, settings: Settings) -> None:
    """A setting of the file's own wins over the game's, which the GM may not expect."""
    the_games = read_settings({"system": settings.game}, settings.systems, Problems())
    of_the_game = game_keys(settings.game)
    for each in options(settings):
        is_given = each.key in of_the_game.get(each.section or "", {})
        if is_given and each.value(settings) != each.value(the_games):
            told = f"{each.name} stays {each.told(settings)}, as you set it"
            call.play.detail(f"{told}; {settings.game} has {each.told(the_games)}", "mixed")
            call.play.offer(f"option {each.name} default")


def _list_options(call: Call, settings: Settings) -> None:
    known = options(settings)
    width = max(len(each.name) for each in known)
    lines = []
    for each in known:
        is_set = each.value(settings) not in (None, "", ())
        lines.append(Line(f"{each.name:<{width}}  {each.told(settings)}", "plain" if is_set else "quiet"))
    call.page = Page("Options", lines)
