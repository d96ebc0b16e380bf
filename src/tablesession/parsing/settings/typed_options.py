"""Reading the key and the value that follow `option`."""

from contextlib import suppress
from typing import Any

from tablesession.model.settings import Settings
from tablesession.parsing.effects.conditions import a_condition
from tablesession.parsing.settings.options import (
    CONDITIONS,
    LIGHTS,
    NAMED,
    Option,
    options,
    options_called,
    usual,
    with_option,
)
from tablesession.parsing.settings.settings_keys import NOT_SET
from tablesession.parsing.typed.labels import check_new_name
from tablesession.parsing.typed.line import Words
from tablesession.parsing.values import Problems
from tablesession.refusal import Refusal, Unfinished
from tablesession.words.durations import starts_with_duration
from tablesession.words.english import listing
from tablesession.words.quoting import quote
from tablesession.words.spelling import did_you_mean, slip_swaps

_MOST_WORDS = 6  # in a key
_ON = ("on", "yes", "true")
_OFF = ("off", "no", "false")
_TAKEN_OUT = ("none", "default")
_LONGEST_DURATION = 40  # in words, with room for long dice
_BEFORE_A_VALUE = ("to", "is", "are", "by", "last", "lasts", "length")


def read_option(words: Words, settings: Settings) -> Option:
    known = options(settings)
    option = _read_key(words, known)
    if option and not option.is_switch:
        return option
    if option:
        words.expect(lambda: _keys_of(option.key, known))
        is_switched = not words.left or words.keys() in (*_ON, *_OFF, *_TAKEN_OUT)
        return option if is_switched else _key_for_the_value(words, option.key, settings)
    head, _, _ = words.phrase(1).partition(".")
    if usual(head) == LIGHTS:
        return _read_new_light(words, known)
    if usual(head) == CONDITIONS:
        return _read_new_condition(words, known)
    for count in (2, 1):
        section = usual(words.phrase(count))
        if _keys_of(section, known):
            words.skip(count)
            return _key_for_the_value(words, section, settings)
    raise _no_such_key(words, known)


def shortest_name(option: Option, known: list[Option]) -> str:
    """Its bare key, where that is clear."""
    is_clear = options_called(option.key, known) == [option]
    return _as_typed(option) if is_clear else option.name


def _as_typed(option: Option) -> str:
    return quote(option.key) if option.section in NAMED else option.key


def _keys_of(section: str, known: list[Option]) -> list[str]:
    return [_as_typed(option) for option in known if option.section == section]


def _read_key(words: Words, known: list[Option]) -> Option | None:
    for count in range(min(words.left, _MOST_WORDS), 0, -1):
        typed = words.as_typed(count)
        found = options_called(words.phrase(count), known)
        if len(found) > 1:
            names = [option.name for option in found]
            swaps = [(typed, name) for name in names]
            raise Refusal(f'"{typed}" could be {listing(names, "or")}.', swaps=swaps)
        if found:
            words.skip(count)
            return found[0]
    return None


def _key_for_the_value(words: Words, section: str, settings: Settings) -> Option:
    """In `initiative side`, only one key of the section can take the value."""
    known = options(settings)
    keys = _keys_of(section, known)
    words.pass_small("by")
    words.expect(lambda: keys)
    question = f"Which key of {section}? It has {listing(keys)}."
    if not words.left:
        raise Unfinished(question)
    fitting = []
    for option in known:
        if option.section == section and not option.is_list and _takes(option, words.phrase(), settings):
            fitting.append(option)
    if len(fitting) == 1:
        return fitting[0]
    offers = [f"option {option.name} {words.as_typed()}" for option in fitting]
    raise Refusal(question, offers=offers, swaps=slip_swaps(words.phrase(1), keys))


def _takes(option: Option, value: str, settings: Settings) -> bool:
    problems = Problems()
    with_option(settings, option, value, problems)
    return not problems.errors


def _read_new_light(words: Words, known: list[Option]) -> Option:
    _, _, kind = words.read(1).partition(".")
    words.expect(lambda: _keys_of(LIGHTS, known))
    parts = [kind]
    while words.left and not starts_with_duration(words.phrase(_LONGEST_DURATION)):
        if words.peek() == "to" or (words.left == 1 and words.keys() in _TAKEN_OUT):
            break
        check_new_name(words, 1, "name")
        parts.append(words.read(1))
    name = " ".join(parts).strip()
    if not name:
        raise Unfinished("Name a light and how long it burns, as in `option lights glowstone 8 hours`.")
    return Option(name, LIGHTS)


def _read_new_condition(words: Words, known: list[Option]) -> Option:
    _, _, name = words.read(1).partition(".")
    words.expect(lambda: _keys_of(CONDITIONS, known))
    if not name and words.left:
        length = _length_of_a_name(words)
        check_new_name(words, length, "name")
        name = words.read(length)
    if not name:
        raise Unfinished(
            "Name a condition and its usual words, as in `option conditions blessed +1 6 turns`."
        )
    return Option(name, CONDITIONS)


def _length_of_a_name(words: Words) -> int:
    """A condition's name ends where its usual words can be read."""
    for length in range(1, min(words.left, _MOST_WORDS)):
        rest = words.fork()
        rest.skip(length)
        with suppress(Refusal):
            a_condition(rest.phrase())
            return length
    return 1


def _no_such_key(words: Words, known: list[Option]) -> Refusal:
    typed = words.phrase(1)
    names = [shortest_name(option, known) for option in known]
    names += [option.name for option in known]
    swaps = slip_swaps(typed, names)
    offers = [f"option {option.name} {typed}" for option in known if words.keys() in option.choices]
    rest = words.phrase(skip=1)
    if rest and (options_called(rest, known) or _keys_of(usual(rest), known)):  # `option side initiative`
        offers.append(f"option {words.as_typed(skip=1)} {typed}")
    if not swaps:
        offers += [f"option system {words.as_typed()}", f"option {LIGHTS} {words.as_typed()}"]
    reason = f'There is no option "{typed}".{did_you_mean(typed, names)} `option` alone lists them.'
    return Refusal(reason, offers=offers, swaps=swaps)


def read_value(words: Words, option: Option, settings: Settings) -> Any:
    """The value as a file would have it, or None to take the key out."""
    if option.name != "name":
        words.pass_small(*_BEFORE_A_VALUE)
    elif words.phrase(1) in ("to", "is"):  # with a capital, it is the first word of the name
        words.pass_small(words.peek())
    values = option.values(settings)
    words.expect(lambda: values)
    if not words.left:
        choices = f" It takes {listing(values, 'or', 12)}." if values else ""
        raise Unfinished(f"Set {option.name} to what? It is {option.told(settings)}.{choices}")
    word = words.peek() if words.left == 1 else ""
    if word == NOT_SET and option.may_be_unset:
        return NOT_SET
    if word == NOT_SET and option.is_switch:
        return False
    if word in _TAKEN_OUT and word not in values:
        return None
    if option.is_switch:
        return word not in _OFF
    if option.key == "reroll" and words.keys() in ("each round", "every round"):
        return True
    if "yes" in values and word in (*_ON, *_OFF):
        return word in _ON
    return _read_list(words) if option.is_list else words.read()


def _read_list(words: Words) -> list[str]:
    items = []
    while words.left:
        is_all_quoted = all(word.quoted for word in words.unread)
        items.append(words.read(1 if is_all_quoted else words.before(",")))
        words.pass_over(",")
    return [item for item in items if item]
