"""Copy nbs/ to _proc/, as the pages that Quarto renders.

nbdev would replace each exported cell with its signatures. These notebooks explain their code,
so the pages show the code itself: open where it is the lesson or the public interface, else folded.
"""

import ast
import re
import shutil
from pathlib import Path
from typing import Any

from execnb.nbio import mk_cell, read_nb, write_nb
from nbdev.processors import FilterDefaults
from nbdev.quarto import refresh_quarto_yml

import teia

EXPORT = re.compile(r"#\| export\n")
DEFINITION = ast.FunctionDef | ast.ClassDef


def folded(source: str, summary: str, is_open: bool = False) -> str:
    return f'#| code-fold: {"show" if is_open else "true"}\n#| code-summary: "{summary}"\n{source}'


def exported(cell: Any, lesson: bool) -> list[Any]:
    "An exported cell's source, after an anchor for each name that other pages link to."
    source = EXPORT.sub("", cell.source)
    body = ast.parse(source).body
    if isinstance(body[0], ast.Import | ast.ImportFrom | ast.If):
        return []
    nodes = [node for node in body if isinstance(node, DEFINITION)]
    names = [node.name for node in nodes]
    methods = [
        f"{node.name}.{each.name}" for node in nodes for each in node.body if isinstance(each, DEFINITION)
    ]
    anchors = "".join(f'<span id="{name.lower()}"></span>' for name in names + methods)
    listed = [name for name in names if not name.startswith("_")] or names
    summary = "Source of " * bool(listed) + ", ".join(f"<code>{name}</code>" for name in listed)
    cell.source = folded(source, summary or "Source", is_open=lesson or not set(dir(teia)).isdisjoint(names))
    return [mk_cell(anchors, "markdown"), cell]


def arranged(cell: Any, folder: str) -> list[Any]:
    "What stands on the page for `cell`."
    if cell.cell_type != "code":
        cell.source = cell.source.replace(r"\|", "|")  # In a table's code, only Jupyter needs the backslash.
        return [cell]
    if EXPORT.match(cell.source):
        return exported(cell, lesson=folder in ("attack", "eval"))
    if folder == "studies" and not cell.source.startswith("#|"):
        cell.source = folded(cell.source, "Code")
    for output in cell.outputs:
        # For an HTML output, Quarto would make every reader fetch two scripts from another site.
        if "text/html" in output.get("data", {}):
            output["data"] = {"text/markdown": ["```{=html}\n", *output["data"]["text/html"], "\n```"]}
    return [cell]


refresh_quarto_yml()
shutil.copytree("nbs", "_proc", ignore=shutil.ignore_patterns(".*"))
for target in sorted(Path("_proc").rglob("*.ipynb")):
    notebook = read_nb(path := Path("nbs", *target.parts[1:]))
    if len(notebook.cells[0].source.split("\n\n")) > 2:
        raise SystemExit(
            f"{path}: nbdev drops all but the title and the summary of the first cell. Split it."
        )
    notebook.cells = [shown for cell in notebook.cells for shown in arranged(cell, path.parent.name)]
    FilterDefaults()(notebook)
    for cell in notebook.cells:  # With no host set, nbdev's links to the site's root have three slashes.
        cell.source = cell.source.replace("](///", "](/")
    write_nb(notebook, target)
