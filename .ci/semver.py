"""Fails unless the changelog names each break in the Rust library since the last release.

Usage: semver.py RELEASE

cargo-semver-checks reads the documentation of one crate, so it takes whatever `ninefold` exports
from its layers for missing. This joins the layers' documentation into one first.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Hashable
from pathlib import Path
from typing import Any

CRATES = ["ninefold", *(f"ninefold-{name}" for name in ["core", "kernel", "logic", "render"])]
FOLDER = Path("target/semver")
# The keys under which rustdoc's JSON has the numbers of items.
KEYS_OF_IDS = {"id", "root", "items", "impls", "implementations", "variants", "fields", "tuple"}


def document(source: Path, crates: list[str], target: Path) -> list[Any]:
    flags = "-Z unstable-options --output-format json --cap-lints allow"
    flags += " --document-private-items --document-hidden-items"
    command = ["cargo", "doc", "--locked", "--no-deps", "--lib", "--all-features"]
    command += [f"--package={crate}" for crate in crates]
    command += ["--target-dir", str(target.resolve())]
    environment = {**os.environ, "RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": flags}
    subprocess.run(command, cwd=source, env=environment, check=True)
    files = [target / "doc" / f"{crate.replace('-', '_')}.json" for crate in crates]
    return [json.loads(file.read_bytes()) for file in files]


class Joiner:
    """Renumbers crates' items, so that an item has one number whichever crate names it."""

    def __init__(self) -> None:
        self.numbers: dict[Hashable, int] = {}

    def number(self, crate: Any, own: int | str) -> int:
        known = crate["paths"].get(str(own))
        key = (*known["path"], known["kind"]) if known else (id(crate), int(own))
        return self.numbers.setdefault(key, len(self.numbers))

    def renumbered(self, crate: Any, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self.renumbered(crate, own, name) for name, own in value.items()}
        if isinstance(value, list):
            return [self.renumbered(crate, own, key) for own in value]
        if isinstance(value, int) and key in KEYS_OF_IDS:
            return self.number(crate, value)
        return value

    def join(self, crates: list[Any]) -> Any:
        """All the items as those of the first crate."""
        joined = {**crates[0], "root": self.number(crates[0], crates[0]["root"])}
        for table in ["index", "paths"]:
            entries = [(crate, *entry) for crate in crates for entry in crate[table].items()]
            # What an item's own crate says of it comes last, and so wins.
            entries.sort(key=lambda entry: entry[2]["crate_id"] == 0)
            joined[table] = {
                self.number(crate, own): self.renumbered(crate, entry)
                for crate, own, entry in entries
            }
        return joined


def breaks_since(release: str) -> list[str]:
    source = FOLDER / release
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", release])
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    files = {}
    for name, root in [("baseline", source), ("current", Path())]:
        crates = [crate for crate in CRATES if (root / "crates" / crate).exists()]
        files[name] = FOLDER / f"{name}.json"
        files[name].write_text(json.dumps(Joiner().join(document(root, crates, FOLDER / "build"))))

    # The version number alone would excuse every break.
    command = ["cargo", "semver-checks", "--release-type", "minor", "--color", "never"]
    command += [f"--{name}-rustdoc={file}" for name, file in files.items()]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    sections = re.findall(r"^Failed in:\n((?:  .*\n)+)", result.stdout, re.MULTILINE)
    if result.returncode != 0 and not sections:
        sys.exit("cargo-semver-checks could not compare the two")
    return sorted({line.strip() for section in sections for line in section.splitlines()})


def is_named(finding: str, names: set[str]) -> bool:
    """Whether the changelog has the item and its type. One line serves for an enum's numbers."""
    item = re.search(r"\w+(::\w+)+|\b[A-Z]\w+", finding)
    path = (item[0] if item else finding).split("::")
    types = [part for part in path[:-1] if part[0].isupper()]
    return names.issuperset(types if " -> " in finding else [*types, path[-1]])


def main() -> None:
    latest = Path("CHANGELOG.md").read_text(encoding="utf-8").split("\n## ")[1]
    code = " ".join(re.findall(r"`(.*?)`", latest))
    names = set(re.findall(r"\w+", code))
    breaks = breaks_since(sys.argv[1])
    unnamed = [finding for finding in breaks if not is_named(finding, names)]
    print(f"The changelog names {len(breaks) - len(unnamed)} of {len(breaks)} breaks.")
    if unnamed:
        sys.exit("It lacks these:\n" + "\n".join(unnamed))


if __name__ == "__main__":
    main()
