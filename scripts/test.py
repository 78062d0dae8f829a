"""Run each notebook through nbdev_test in a process of its own, and count them.

Arguments go to nbdev_test, for example: --flags slow
"""

import os
import sys
from importlib import import_module
from multiprocessing import get_context
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory

WORKERS = 2
# Importing these takes longer than most notebooks do, so it happens once, before the forks.
SHARED = ("teia", "nbdev.test", "torch", "sentence_transformers") if sys.platform == "linux" else ()


def run_one(notebook: Path, log: Path) -> None:
    from nbdev.test import nbdev_test  # It loads numpy, which must find the thread count set.

    with log.open("w") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["nbdev_test", "--path", str(notebook), "--do_print", *sys.argv[1:]]
    nbdev_test()


def run_all(notebooks: list[Path], logs: Path) -> int:
    "Run the notebooks, last first, and say how many passed."
    waiting, running, passed = notebooks.copy(), {}, 0
    while waiting or running:
        while waiting and len(running) < WORKERS:
            notebook, log = waiting.pop(), logs / f"{len(waiting)}.log"
            process = get_context("fork").Process(target=run_one, args=(notebook, log))
            process.start()
            running[process.sentinel] = process, notebook, log
        for finished in wait(running):
            process, notebook, log = running.pop(finished)
            process.join()
            said = log.read_text(errors="replace")
            # nbdev_test also exits with 0 when it ran nothing.
            ok = process.exitcode == 0 and "Completed" in said
            print(f"ok      {notebook}" if ok else f"FAILED  {notebook}\n{said}", flush=True)
            passed += ok
    return passed


if __name__ == "__main__":
    # The tutorials take longest and sort last, so neither worker ends up waiting for the other.
    notebooks = sorted(path for path in Path("nbs").rglob("*.ipynb") if "/." not in path.as_posix())
    with TemporaryDirectory() as scratch:
        # One thread a worker: torch processes that compete for cores slow each other down.
        os.environ.update(
            OMP_NUM_THREADS="1", TQDM_DISABLE="1", MPLBACKEND="Agg", TEIA_CACHE=f"{scratch}/cache"
        )
        for name in SHARED:
            import_module(name)
        passed = run_all(notebooks, Path(scratch))
    print(f"{passed} passed, {len(notebooks) - passed} failed")
    sys.exit(not 0 < passed == len(notebooks))
