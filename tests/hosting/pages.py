import re
from urllib.parse import urljoin


def check_page(http, url, home):
    """Fetches a page and all that it and its styles name, as a browser would resolve them."""
    html = http.get(url).raise_for_status().text
    base = urljoin(url, re.search(r'<base href="([^"]*)"', html)[1])
    assert base == home
    named = re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', html)
    queue, kinds = [urljoin(base, name) for name in named], set()
    for address in queue:
        assert address.startswith(home)
        asset = http.get(address).raise_for_status()
        kind = asset.headers["content-type"].split(";")[0]
        kinds.add(kind)
        if kind == "text/css":
            queue += [urljoin(address, name) for name in re.findall(r"url\(([\w./-]+)\)", asset.text)]
    assert kinds >= {"text/javascript", "text/css", "font/woff2"}
