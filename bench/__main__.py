"""`python -m bench [SCALE ...] [--only PART ...]` prints a Markdown table for each scale."""

import argparse
from importlib import import_module

from bench.rig import rig_at
from bench.rows import print_table

# Modules of this package, each with `measure(rig) -> Iterable[Row]`, in the order in which they run.
PARTS = [
    "loading",
    "syncing",
    "first_questions",
    "asking",
    "features",
    "insights",
    "memory",
    "restarting",
    "samples",
]
# Too slow for every run.
ON_REQUEST = ["files"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description="Time the product beside its alternatives.")
    parser.add_argument("scales", nargs="*", type=int, default=[1, 10, 100], metavar="SCALE", help="default: 1 10 100")
    parser.add_argument("--only", nargs="+", choices=PARTS + ON_REQUEST, default=PARTS, help="the parts to run")
    options = parser.parse_args()
    if min(options.scales) < 1:
        parser.error("a scale is 1 or more")
    parts = [import_module(f"bench.{name}") for name in options.only]
    earlier: dict[str, dict[int, float]] = {}
    for scale in sorted(options.scales):
        with rig_at(scale, earlier) as rig:
            print_table(f"Scale {scale}", (row for part in parts for row in part.measure(rig)))


if __name__ == "__main__":
    main()
