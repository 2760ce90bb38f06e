"""Fail if a page of the built site refers to anything missing, or is not in the sidebar."""

import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

SITE = Path(__file__).resolve().parents[1] / "_docs"


class Page(HTMLParser):
    """A page's anchors, and the addresses that it links to or loads."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors: set[str | None] = set()
        self.addresses: set[str] = set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.anchors.add(dict(attrs).get("id"))
        self.addresses |= {value for name, value in attrs if name in ("href", "src") and value}


def faults() -> Iterator[str]:
    pages = {path: Page(path) for path in SITE.rglob("*.html")}
    linked = set()
    for path, page in pages.items():
        for address in sorted(page.addresses):
            url = urlsplit(address)
            if url.scheme or url.netloc:
                continue
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            anchors = pages[target].anchors if target in pages else set()
            if not target.exists() or (url.fragment and unquote(url.fragment) not in anchors):
                yield f"{path.relative_to(SITE)}: the link to {address} is broken"
            if path == SITE / "index.html":
                linked.add(target)
    for path in pages.keys() - linked:
        yield f"{path.relative_to(SITE)} is not in the sidebar"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
