"""The worst of each kind of work, on three sizes of table: `python -m benchmarks.speed`."""

import argparse
from collections import defaultdict

from benchmarks import files
from benchmarks.commands import ENTER, KEYSTROKE, OTHER_KEY, RUN, TAB, bare_key, timed_keys, timed_lines
from benchmarks.limits import limits
from benchmarks.tables import SIZES, in_a_fight
from benchmarks.timing import compile_source, print_head, print_machine, print_row, scratch_folder
from benchmarks.trials import AS_SAID, trials

_KINDS = (KEYSTROKE, TAB, ENTER, RUN)


def _print_commands(fights, worst):
    by_size = []
    for party in fights.values():
        times = timed_lines(party, [*AS_SAID, *trials()])
        times[OTHER_KEY] = list(timed_keys(party))
        by_size.append(times)
    print_head("The worst of every command", *(size.title for size in fights))
    for kind in (*_KINDS, OTHER_KEY):
        slowest = [sorted(times[kind], reverse=True)[:worst] for times in by_size]
        for row in zip(*slowest, strict=True):
            print_row(kind, *row)
    print(f"\nA key of the bare app takes {bare_key()}.")


def _print_files(folder, fights):
    rows = defaultdict(list)
    for size, party in fights.items():
        for kind, timed in [*files.of_the_table(party, size), *files.of_the_history(folder, size)]:
            rows[kind].append(timed)
    print_head("Other work", *(size.title for size in fights))
    for kind, times in rows.items():
        print_row(kind, *times)


def _print_limits(folder):
    print_head("At one limit", *_KINDS)
    for title, party, its_trials in limits(folder):
        times = timed_lines(party, its_trials)
        print_row(title, *(max(times[kind]) for kind in _KINDS))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["commands", "files", "limits"], help="print one of the tables")
    parser.add_argument("--size", type=int, choices=range(len(SIZES)), help="0 is the usual table")
    parser.add_argument("--worst", type=int, default=1, metavar="N", help="list the N worst of each kind")
    asked = parser.parse_args()
    sizes = SIZES if asked.size is None else [SIZES[asked.size]]
    compile_source()
    print_machine()
    with scratch_folder() as folder:
        fights = {size: in_a_fight(folder, size) for size in sizes if asked.only != "limits"}
        if asked.only in (None, "commands"):
            _print_commands(fights, asked.worst)
        if asked.only in (None, "files"):
            _print_files(folder, fights)
        if asked.only in (None, "limits"):
            _print_limits(folder)


if __name__ == "__main__":
    main()
