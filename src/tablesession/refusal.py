"""The ways of saying no. Each carries a sentence for the GM, never a traceback."""


class Refusal(Exception):
    """A line or a value that cannot be taken. Nothing has changed."""


class Unfinished(Refusal):
    """A line that is right so far but stops short; the preview shows it as a prompt, not a fault."""


class Lacking(Refusal):
    """A sheet lacks the key that a roll needs."""


class Unusable(Refusal):
    """A file that cannot be read or written."""
