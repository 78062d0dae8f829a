"""Fail if a page of the site links to a missing page, file or heading, or if no page links to it."""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    "The addresses that a page points to, and the names of its own parts."

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: set[str] = set()
        self.names = {""}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links |= {value for name, value in attrs if name in ("href", "src") and value}
        self.names |= {value for name, value in attrs if name == "id" and value}


root = Path(sys.argv[1]).resolve()
pages = {path: Page(path) for path in root.rglob("*.html")}
faults, reached = [], set()
for path, page in pages.items():
    for link in sorted(page.links):
        if not (parts := urlsplit(link)).scheme:
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            reached |= {target} - {path}
            if not target.exists() or (
                target in pages and unquote(parts.fragment) not in pages[target].names
            ):
                faults.append(f"{path.relative_to(root)} links to {link}")
faults += [f"Nothing links to {path.relative_to(root)}" for path in pages.keys() - reached]
print(*sorted(faults), f"{len(pages)} pages, {len(faults)} faults", sep="\n")
sys.exit(bool(faults) or not pages)
