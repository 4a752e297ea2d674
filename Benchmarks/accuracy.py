"""Measures how often patternbook's checks are right, and prints the tables of the manual."""

from breaks import SAMPLES, measure_breaks
from claims import measure_claims
from options import common_parser
from typos import measure_typos

MEASUREMENTS = ("breaks", "claims", "typos")
LANGUAGES = sorted(path.stem for path in SAMPLES.glob("*.toml"))


def main() -> None:
    parser = common_parser(__doc__)
    parser.add_argument("--only", choices=MEASUREMENTS, nargs="+", default=MEASUREMENTS)
    parser.add_argument("--languages", choices=LANGUAGES, nargs="+", default=LANGUAGES)
    options = parser.parse_args()
    if "breaks" in options.only:
        measure_breaks(options.patternbook, options.languages)
    if "claims" in options.only:
        measure_claims(options.patternbook, options.clones, options.languages)
    if "typos" in options.only:
        measure_typos(options.patternbook, options.clones, options.languages)


if __name__ == "__main__":
    main()
