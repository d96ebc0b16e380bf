"""The worst of each kind of work, on three sizes of table: `python -m benchmarks.speed`."""

import argparse
from collections import defaultdict

from benchmarks import commands, files
from benchmarks.tables import SIZES, in_a_fight
from benchmarks.timing import print_head, print_machine, print_row, scratch_folder


def _print_commands(fights, worst):
    by_size = [commands.every_command(party) for party in fights.values()]
    print_head("The worst of every command", *(size.title for size in fights))
    for kind in ("A keystroke", "Tab", "Enter", "Through `run --json`"):
        slowest = [sorted(times[kind], reverse=True)[:worst] for times in by_size]
        for row in zip(*slowest, strict=True):
            print_row(kind, *row)
    print(f"\nA key of the bare app takes {commands.bare_key()}.")


def _print_files(folder, fights):
    rows = defaultdict(list)
    for size, party in fights.items():
        for kind, timed in [*files.of_the_table(party, size), *files.of_the_history(folder, size)]:
            rows[kind].append(timed)
    print_head("Other work", *(size.title for size in fights))
    for kind, times in rows.items():
        print_row(kind, *times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["commands", "files"], help="print one of the two tables")
    parser.add_argument("--size", type=int, choices=range(len(SIZES)), help="0 is the usual table")
    parser.add_argument("--worst", type=int, default=1, metavar="N", help="list the N worst of each kind")
    asked = parser.parse_args()
    sizes = SIZES if asked.size is None else [SIZES[asked.size]]
    print_machine()
    with scratch_folder() as folder:
        fights = {size: in_a_fight(folder, size) for size in sizes}
        if asked.only != "files":
            _print_commands(fights, asked.worst)
        if asked.only != "commands":
            _print_files(folder, fights)


if __name__ == "__main__":
    main()
