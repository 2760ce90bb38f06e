"""Add the package's source to the built site, then fail if a page refers to anything missing."""

import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

ROOT = Path(__file__).resolve().parents[1]
SITE = ROOT / "_docs"


def write_sources() -> None:
    for module in ROOT.glob("eeg_dwt_hms/**/[!_]*.py"):
        name = module.relative_to(ROOT)
        formatter = HtmlFormatter(
            full=True, title=name.as_posix(), lineanchors="L", encoding="utf-8"
        )
        page = SITE / "source" / name.with_suffix(".html")
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_bytes(highlight(module.read_text(encoding="utf-8"), PythonLexer(), formatter))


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
        if not path.is_relative_to(SITE / "source"):
            yield f"{path.relative_to(SITE)} is not in the sidebar"


if __name__ == "__main__":
    write_sources()
    sys.exit("\n".join(faults()) or 0)
