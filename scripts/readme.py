"""Write README.md from nbs/index.ipynb: its prose and its Markdown outputs.

The notebook is run afresh, so the README's figures are always those in results/.
"""

from contextlib import chdir
from pathlib import Path

from execnb.nbio import read_nb
from execnb.shell import CaptureShell

root = Path(__file__).resolve().parent.parent
parts = ["<!-- Generated from nbs/index.ipynb by make export. -->"]
with chdir(root / "nbs"):
    shell = CaptureShell()
    for cell in read_nb("index.ipynb").cells:
        if cell.cell_type == "markdown":
            parts.append(cell.source.replace("](./", "](nbs/"))
        else:
            outputs = shell.run(cell.source)
            if shell.exc:
                raise shell.exc
            parts += ["".join(output["data"]["text/markdown"]) for output in outputs]
(root / "README.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
