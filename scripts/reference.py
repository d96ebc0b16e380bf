"""Write docs/commands.md from the commands' declarations: `python -m scripts.reference`."""

from pathlib import Path

from tablesession.commands.catalogue import COMMANDS
from tablesession.commands.help_pages import TOPICS, in_prose

PAGE = Path(__file__).parent.parent / "docs/commands.md"
_HEAD = """# Commands

<!-- Made by `python -m scripts.reference`; edit the commands, not this page. -->

A command is its name, its short form, or any start of its name that fits no other. A refused line
changes nothing. [The language](language.md) has the other ways to say a line.
The examples use the sample party."""


def reference():
    parts = [_HEAD]
    family = ""
    for topic, texts in TOPICS.items():
        parts += [f"## {topic.capitalize()}", "\n".join(f"- {text}" for text in texts)]
    for command in COMMANDS.values():
        if command.family != family:
            parts.append(f"## {command.family}")
        parts += [f"### {command.name}", f"`{command.usage}`", in_prose(command)]
        parts.append("\n".join(f"    {example}" for example in command.examples))
        family = command.family
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
