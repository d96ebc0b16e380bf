"""Changing values of a TOML text by their paths, while every other line stays as it is.

tomlkit is given one pair at a time. Given a whole file, it gathers a list's tables in one place, hands the
comment above a heading to the table before it, and takes seconds over a large one.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import tomli

from tablesession.partyfile.headings.entries import KeyPath
from tablesession.partyfile.saving.lines import dotted, inline, pair, section
from tablesession.partyfile.saving.statements import Statement, lost_comments, split


class Document:
    """Paths are those of the text as it was given, so take a list's items out from the last to the first."""

    def __init__(self, text: str, plain: str) -> None:
        self._line_end = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        self._lacks_last_end = not text.endswith("\n")
        if self._lacks_last_end:
            text += self._line_end
            plain += self._line_end
        self._statements = [Statement("heading", ""), *split(text, plain)]
        self._last_lines = ""
        self._new_headings: dict[KeyPath, Statement] = {}
        self._at: dict[KeyPath, Statement] = {}
        self._within: dict[KeyPath, list[int]] = defaultdict(list)
        for number, statement in enumerate(self._statements):
            if statement.kind == "filler":
                continue
            self._at[statement.path] = statement
            for length in range(len(statement.path) + 1):
                self._within[statement.path[:length]].append(number)

    def text(self) -> str:
        text = "".join(map(self._lines_of, self._statements))
        if self._last_lines:
            gap = "" if text.endswith(("\n\n", "\n\r\n")) or not text else "\n"
            return text + self._ended(gap + self._last_lines)
        return text.removesuffix(self._line_end) if self._lacks_last_end else text

    def _lines_of(self, statement: Statement) -> str:
        if not statement.added and not statement.sections:
            return statement.text
        sections = "".join(map(self._lines_of, statement.sections))
        return statement.text + self._ended(statement.added) + sections

    def _ended(self, lines: str) -> str:
        return lines.replace("\n", self._line_end)

    def has_heading(self, path: KeyPath) -> bool:
        return path in self._at and self._at[path].kind == "heading"

    def is_inline(self, path: KeyPath) -> bool:
        return self._pair_holding(path) is not None

    def has_value(self, path: KeyPath) -> bool:
        return path in self._at

    def append(self, path: KeyPath, name: str, value: Any) -> None:
        """To a list or a table that is written within one pair."""
        holder = self._pair_holding(path)
        assert holder is not None
        items: Any = tomli.loads(holder.plain)
        for key in path[len(holder.under) :]:
            items = items[key]
        self._change(holder, (*path, len(items) if isinstance(items, list) else name), value)

    def put(self, path: KeyPath, value: Any) -> None:
        """The table around it must be there already."""
        if holder := self._pair_holding(path):
            self._change(holder, path, value)
            return
        self.remove(path)
        self._add(path, value)

    def remove(self, path: KeyPath) -> None:
        """Comments stay, as there is no knowing whose they are."""
        holder = self._pair_holding(path)
        if holder and holder.path != path:
            self._change(holder, path, None)
            return
        for number in self._within.get(path, ()):
            statement = self._statements[number]
            statement.text = self._ended(statement.comment + "\n") if statement.comment else ""
            if statement.kind == "pair":
                statement.added = lost_comments(statement.plain, "") + statement.added
            above = self._statements[number - 1]
            if statement.kind == "heading" and above.kind == "filler" and not above.is_comment:
                above.text = ""
            statement.kind = "filler"

    def rewrite_headings(self, path: KeyPath, new: KeyPath) -> None:
        """Move a table, with those within it. A path that ends in a number is one of a list."""
        within = [self._statements[number] for number in self._within[path]]
        within += [each for table, each in self._new_headings.items() if table[: len(path)] == path]
        for heading in within:
            if heading.kind != "heading":
                continue
            moved = new + heading.path[len(path) :]
            written = f"[[{dotted(moved)}]]" if isinstance(moved[-1], int) else f"[{dotted(moved)}]"
            old = heading.text.rstrip().removesuffix(heading.comment).strip()
            heading.text = heading.text.replace(old, written, 1)

    def put_under_a_heading(self, keys: Collection[str], path: KeyPath) -> None:
        """Gather these top-level keys in one table of a list. The other pairs go above its heading."""
        pairs = [each for each in self._statements if each.kind == "pair" and not each.under]
        theirs = [each for each in pairs if each.path[0] in keys]
        above = ""
        for statement in pairs[pairs.index(theirs[0]) :]:
            if statement not in theirs:
                above += statement.text
                statement.text = ""
        theirs[0].text = above + self._ended(f"[[{dotted(path)}]]\n") + theirs[0].text
        for key in keys:
            self.rewrite_headings((key,), (*path, key))

    def add_section(self, heading: str, keys: dict[str, Any], after: KeyPath = ()) -> None:
        """It follows the table `after`, or else everything but the last section."""
        numbers = self._within.get(after)
        last = self._statements[numbers[-1]] if numbers else None
        if not after or last is None or not last.under:
            last = self._statements[-1]
        last.sections.append(Statement("heading", "", added="\n" + section(heading, keys)))

    def end_with(self, heading: str, keys: dict[str, Any]) -> None:
        self._last_lines = section(heading, keys)

    def _pair_holding(self, path: KeyPath) -> Statement | None:
        for length in range(1, len(path) + 1):
            statement = self._at.get(path[:length])
            if statement and statement.kind == "pair":
                return statement
        return None

    def _change(self, holder: Statement, path: KeyPath, value: Any) -> None:
        before = holder.plain
        if path == holder.path:
            holder.plain = holder.with_value(inline(value)).replace("\r\n", "\n")
        else:
            from tablesession.partyfile.saving.inner_values import changed_pair  # slow to import

            holder.plain = changed_pair(holder.plain.replace("\r\n", "\n"), path[len(holder.under) :], value)
        holder.text = self._ended(holder.plain)
        holder.added = lost_comments(before, holder.plain) + holder.added

    def _add(self, path: KeyPath, value: Any) -> None:
        table = path[:-1]
        inside = [self._statements[number] for number in self._within[table]]
        beside = [each for each in inside if len(each.under) <= len(table)]
        if not beside:
            beside = [self._new_heading(table, after=inside[-1])]
        last = beside[-1]
        indent = last.plain.removesuffix(last.plain.lstrip())
        last.added += indent + pair(path[len(last.under) :], value)

    def _new_heading(self, table: KeyPath, after: Statement) -> Statement:
        """For a table that only the headings of its inner tables have named."""
        if table not in self._new_headings:
            heading = Statement("heading", self._ended(f"\n[{dotted(table)}]\n"), path=table, under=table)
            self._new_headings[table] = heading
            after.sections.insert(0, heading)
        return self._new_headings[table]
