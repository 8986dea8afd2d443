"""Tests a seeded sample of mutmut's mutants of the rules, and prints those that no test kills.

mutmut's settings are in pyproject.toml. It works on a copy of the source, in build/mutants.
"""

import argparse
import random
import re
import shutil
from collections import Counter
from fnmatch import fnmatchcase

from mutmut import __main__ as mutmut
from mutmut.configuration import get_mutants_dir
from mutmut.stats import status_by_exit_code
from mutmut.utils.file_utils import copy_src_dir

# These functions word an effect, or tell the bot what it is worth.
NOT_RULES = re.compile(
    r"\.appraisal\.|\.advice\.|(ǁ|\.x_)_?("
    r"text|says|said|said_of|told|phrase|noun|worded|in_words|describe|clause|denial|as_deed|hint"
    r"|\w*worth\w*|usual\w*|expected\w*|on_average|poisson|appeal|advice|nearness|add_draws"
    r")__mutmut"
)
KILLED = ("killed", "timeout")


def verdicts() -> dict[str, str]:
    mutants, _ = mutmut.collect_source_file_mutation_data(mutant_names=[])
    return {name: status_by_exit_code[code] for _, name, code in mutants}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make mutate", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", help="parts of modules' names, such as rules.battle, or whole mutants")
    add("--sample", type=int, default=100, help="how many to test (default: %(default)s)")
    add("--seed", type=int, default=1, help="a larger sample of a seed holds each smaller one")
    add("--workers", type=int, default=1)
    add("--resume", action="store_true", help="keep the last run's copy and its verdicts")
    return parser.parse_args()


def is_named(mutant: str, name: str) -> bool:
    return fnmatchcase(mutant, f"*{name}" if "__mutmut_" in name else f"*{name}*")


def main() -> None:
    args = arguments()
    if not args.resume:  # mutmut wouldn't copy a changed card or scenario again.
        shutil.rmtree(get_mutants_dir(), ignore_errors=True)
    with mutmut.CatchOutput(spinner_title="Copying and mutating the source"):
        copy_src_dir()
        mutmut.create_mutants(args.workers)

    before = verdicts()
    of_rules = [each for each in before if not NOT_RULES.search(each)]
    named = [each for each in of_rules if any(is_named(each, name) for name in args.names or [""])]
    sample = sorted(named, key=lambda each: random.Random(f"{args.seed} {each}").random())
    sample = sample[: max(args.sample, 0)]
    if not sample:
        raise SystemExit("No mutant was chosen.")
    if untested := [each for each in sample if before[each] == "not checked"]:
        mutmut.run([f"--max-children={args.workers}", *untested], standalone_mode=False)

    after = verdicts()
    for each in sorted(sample):
        if after[each] not in (*KILLED, "not checked"):
            mutmut.show([each], standalone_mode=False)
    counts = Counter(after[each] for each in sample)
    print(f"{len(before)} mutants, {len(of_rules)} of rules, {len(sample)} in the sample:")
    print(", ".join(f"{number} {verdict}" for verdict, number in counts.most_common()))


if __name__ == "__main__":
    main()
