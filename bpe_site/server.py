"""A preview server that behaves like a good static host, on this machine only."""

import gzip
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO
from urllib.parse import urlsplit

# Named here because Python's own guesses follow the Windows registry, which is often wrong.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".whl": "application/zip",
}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        address = urlsplit(self.path).path
        file = Path(self.translate_path(address))
        if address.endswith("/"):
            file /= "index.html"
        elif file.is_dir():
            return super().send_head()  # It redirects to the address with a slash.
        if not file.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        content = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.content_type(file))
        if file.suffix in COMPRESSIBLE_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        # A service worker takes its policy from this header alone, not from the page.
        if file.name == "sw.js":
            self.send_header("Content-Security-Policy", "default-src 'self'")
        versioned = "/assets/" in address
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if versioned else "no-cache"
        )
        self.end_headers()
        return io.BytesIO(content)

    def content_type(self, file: Path) -> str:
        return COMPRESSIBLE_TYPES.get(file.suffix) or self.guess_type(file)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), lambda *given: handler(*given, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves mid-download is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve a folder in the background, and give its address."""
    with PreviewServer(folder, handler=handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


@lru_cache(maxsize=256)
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
