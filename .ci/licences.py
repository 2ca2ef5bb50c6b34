"""Fails if a dependency that goes into a build has no licence that suits MIT distribution."""

import re
import subprocess
import sys

PERMISSIVE = {"0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "CC0-1.0", "ISC", "MIT", "MIT-0"}
PERMISSIVE |= {"Unicode-3.0", "Unlicense", "Zlib"}


def is_permissive(expression: str) -> bool:
    """Evaluates an SPDX expression from the innermost brackets out."""
    while group := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(group[0], "MIT" if is_permissive(group[1]) else "other")
    choices = re.split(" OR |/", expression.replace(" WITH LLVM-exception", ""))
    return any(all(name.strip() in PERMISSIVE for name in choice.split(" AND ")) for choice in choices)


tree = "cargo tree --locked --workspace --target=all --edges=no-dev --prefix=none --no-dedupe --format={p}|{l}|"
packages = {
    tuple(line.split("|")[:2]) for line in subprocess.check_output(tree.split(), text=True).splitlines() if line
}
unsuitable = [f"{name}: {licence or 'none'}" for name, licence in sorted(packages) if not is_permissive(licence)]
print(*unsuitable, f"{len(packages)} packages, {len(unsuitable)} with an unsuitable licence", sep="\n")
sys.exit(bool(unsuitable))
