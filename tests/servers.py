"""A loopback server that answers as a test tells it to."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class Query(dict):
    """A request's parameters, with its `headers` and its `target` as it was sent."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(answer):
    """`answer(path, query)` gives a status, a body and maybe headers.

    Yields the URL and the requests so far.
    """
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            query = Query(parse_qsl(url.query))
            query.headers, query.target = dict(self.headers), self.path
            requests.append((url.path, query))
            status, body, *headers = answer(url.path, query)
            with suppress(ConnectionError):  # the client gave up, or was killed
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **dict(*headers)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
