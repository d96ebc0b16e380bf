"""An aside in brackets that ends a line, as in `takes 8 (half)`."""

from msgspec.structs import replace

from tablesession.parsing.typed.line import Words

_OPERATORS = ("+", "-", "*", "/", "x")


def aside_at(words: Words) -> int | None:
    """How many words come before it. Brackets in a sum, as in `2 * (1d8+4)`, are none."""
    at = words.before_first(lambda key: key.startswith("("), skip=1)
    if at == words.left or words.peek(at - 1).endswith(_OPERATORS):
        return None
    aside = words.as_typed(skip=at)
    is_one_pair = aside.endswith(")") and aside.count("(") == aside.count(")") == 1
    return at if is_one_pair and words.last else None


def without_brackets(words: Words, at: int) -> Words:
    """A fork in which the aside is plain words."""
    first, *others = words.unread[at:]
    *inner, last = replace(first, text=first.text[1:], start=first.start + 1), *others
    inner.append(replace(last, text=last.text[:-1], end=last.end - 1))
    opened = words.fork()
    opened.splice(words.left - at, [word for word in inner if word.text], skip=at)
    return opened
