#!/usr/bin/env python3
"""Holds src/ to its layers. Usage: check_layers.py SOURCE_FOLDER

A module is a folder src/LAYER/MODULE. It may include only the modules that its CMakeLists.txt names, and may
name only those of its own layer or a lower one, with no circle among them. Its folder internal/ is its own.
"""
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["base", "engine", "tools", "club", "front"]
# Only its own layer may include one of these.
PRIVATE = {"storage"}
# System headers that belong to some layers alone. The rest have to build for a browser.
SYSTEM = re.compile(r"(filesystem|fstream|iostream|unistd\.h|sys/.*|sqlite3\.h|SQLiteCpp/.*)")
SYSTEM_LAYERS = {"club", "front"}


def declared_by(module: Path) -> set[str]:
    call = re.search(r"sekundant_module\(([^)]*)\)", (module / "CMakeLists.txt").read_text())
    return set(call[1].split()[1:]) if call else set()


def faults_of(module: Path, layer_of: dict[str, str]) -> Iterator[str]:
    layer = module.parent.name
    declared = declared_by(module)
    included = set()
    for source in sorted(path for path in module.rglob("*") if path.suffix in (".h", ".cpp")):
        text = source.read_text()
        for header in re.findall(r'^#include "([^"]+)"', text, re.MULTILINE):
            other_layer, other = (header.split("/") + [""])[:2]
            included.add(other)
            if layer_of.get(other) != other_layer:
                yield f"{source}: {header} is not LAYER/MODULE/FILE"
            elif LAYERS.index(other_layer) > LAYERS.index(layer):
                yield f"{source}: {header} is in a higher layer"
            elif other in PRIVATE and other_layer != layer:
                yield f"{source}: {header} is private to its layer"
            elif other != module.name and "/internal/" in header:
                yield f"{source}: {header} is private to its module"
            elif other != module.name and other not in declared:
                yield f"{source}: {other} is not declared in the module's CMakeLists.txt"
        for header in re.findall(r"^#include <([^>]+)>", text, re.MULTILINE):
            if SYSTEM.fullmatch(header) and layer not in SYSTEM_LAYERS:
                yield f"{source}: <{header}> reaches the system"
    for unused in sorted(declared - included):
        yield f"{module}: {unused} is declared and never included"


def faults_in(root: Path) -> Iterator[str]:
    modules = sorted(path for path in root.glob("*/*") if path.parent.name in LAYERS)
    yield from (f"{path} is not a layer" for path in root.iterdir() if path.name not in LAYERS)
    layer_of = {module.name: module.parent.name for module in modules}
    for module in modules:
        yield from faults_of(module, layer_of)
    try:
        graphlib.TopologicalSorter({module.name: declared_by(module) for module in modules}).prepare()
    except graphlib.CycleError as circle:
        yield "a circle of modules: " + " → ".join(circle.args[1])


if __name__ == "__main__":
    found = list(faults_in(Path(sys.argv[1])))
    print("\n".join(found) or "The layers hold.")
    sys.exit(1 if found else 0)
