"""The page's own files and the chart library, which hold no data and so need no token."""

from importlib.metadata import distribution
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

STATIC = Path(__file__).parent / "static"

# The hash of no text at all. Plotly adds an empty <style> and fills it by script; no other one is let in.
# The console therefore shows one refusal, of Plotly's styles for maps, which the page has no use for.
_EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    f"style-src 'self' {_EMPTY_STYLE}",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def routes() -> list[web.RouteDef]:
    """One route for each file, so that no part of a request ever becomes a path."""
    plotly = Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))
    files = [plotly, *(file for file in STATIC.iterdir() if file.suffix != ".html")]
    return [
        web.get("/", _serve(STATIC / "index.html")),
        *(web.get(f"/web/static/{file.name}", _serve(file)) for file in files),
    ]


def _serve(file: Path) -> Handler:
    async def handler(_: web.Request) -> web.StreamResponse:
        # The browser keeps its copy but asks first, so an upgrade never mixes old and new modules.
        return web.FileResponse(file, headers=HEADERS | {"Cache-Control": "no-cache"})

    return handler
