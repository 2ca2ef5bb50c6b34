"""Fails if Rust files import each other in a circle, a module imports one below it, or the library names a flag."""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

SOURCE = Path("src")
Module = tuple[str, ...]


def module_of(file: Path) -> Module:
    return tuple(part for part in file.relative_to(SOURCE).with_suffix("").parts if part not in ("mod", "lib"))


def expand(tree: str) -> list[str]:
    """The paths of a `use`: `a::{b, c}` gives `a::b` and `a::c`."""
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        paths = ",".join(group[1] + item.strip() for item in group[2].split(",") if item.strip())
        tree = tree[: group.start()] + paths + tree[group.end() :]
    return [path.split()[0].removesuffix("::self") for path in tree.split(",")]


def imports(module: Module, pattern: str) -> list[Module]:
    """The absolute paths that the statements which match `pattern` name."""
    found = []
    for tree in re.findall(pattern + r" ((?:crate|super|self)::[^;]+);", code[module], re.MULTILINE):
        for path in expand(tree):
            parts = path.split("::")
            base = () if parts[0] == "crate" else module[: len(module) - parts.count("super")]
            found.append(base + tuple(part for part in parts if part not in ("crate", "super", "self")))
    return found


def home(path: Module) -> Module:
    """The file that defines an item, behind any re-exports."""
    if path in code:
        return path
    parent = home(path[:-1])
    return next((home(export) for export in imports(parent, r"^pub\S* use") if export[-1] == path[-1]), parent)


def circle(graph: dict[Module, set[Module]]) -> list[str]:
    try:
        TopologicalSorter({node: edges - {node} for node, edges in graph.items()}).prepare()
    except CycleError as error:
        return ["an import circle: " + " <- ".join("::".join(module) for module in error.args[1])]
    return []


code = {module_of(file): file.read_text("utf-8").split("#[cfg(test)]\nmod")[0] for file in SOURCE.rglob("*.rs")}
files = {module: {home(path) for path in imports(module, "^use")} for module in code}
layers: dict[Module, set[Module]] = {}
for module, used in files.items():
    layers.setdefault(module[:1], set()).update(other[:1] for other in used)
flags = [
    f"{'::'.join(module)} names the flag {flag}"
    for module, text in code.items()
    if module[:1] != ("cli",)
    for flag in re.findall(r"(?<![\w<!(-])--[a-z][a-z-]+", text)
]
faults = circle(files) + circle(layers) + flags
print(*faults, f"{len(files)} files, {len(faults)} faults of structure", sep="\n")
sys.exit(bool(faults))
