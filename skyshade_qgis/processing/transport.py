"""Web requests through Qt, with QGIS's proxy and certificates.

Not through QGIS's own network manager: that writes whole URLs to the log, keys and all, keeps
replies in its disk cache, and carries headers across redirects.
"""

import threading

from qgis.core import QgsApplication, QgsFeedback, QgsNetworkAccessManager
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, QTimer, QUrl
from qgis.PyQt.QtNetwork import (
    QNetworkAccessManager,
    QNetworkProxy,
    QNetworkProxyQuery,
    QNetworkReply,
    QNetworkRequest,
)

from skyshade_qgis.core.network import LARGEST_REPLY_BYTES, USER_AGENT, Query, Reply
from skyshade_qgis.core.progress import Cancelled

POLL_MS = 100


class QtTransport:
    def __init__(self, feedback: QgsFeedback) -> None:
        self._feedback = feedback
        self._of_thread = threading.local()

    def __call__(self, query: Query) -> Reply | None:
        if not hasattr(self._of_thread, "manager"):
            self._of_thread.manager = QNetworkAccessManager()
        manager, request = self._of_thread.manager, _request(query)
        manager.setProxy(_proxy(query))
        reply = manager.get(request)
        try:
            self._wait_for(reply)
            if self._feedback.isCanceled():
                raise Cancelled
            return _read(reply)
        finally:
            sip.delete(reply)  # these threads have no event loop to do it later

    def _wait_for(self, reply: QNetworkReply) -> None:
        def check() -> None:
            if self._feedback.isCanceled() or reply.bytesAvailable() > LARGEST_REPLY_BYTES:
                reply.abort()

        loop, timer = QEventLoop(), QTimer()
        reply.finished.connect(loop.quit)
        timer.timeout.connect(check)
        timer.start(POLL_MS)
        if not reply.isFinished():
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        timer.stop()


def _request(query: Query) -> QNetworkRequest:
    request = QNetworkRequest(QUrl.fromEncoded(query.url.encode()))
    request.setTransferTimeout(round(1000 * query.timeout_s))
    request.setAttribute(
        QNetworkRequest.Attribute.RedirectPolicyAttribute,
        QNetworkRequest.RedirectPolicy.ManualRedirectPolicy,
    )
    for name, value in {"User-Agent": USER_AGENT, **query.headers}.items():
        request.setRawHeader(name.encode(), value.encode())
    if query.url.startswith("https") and (
        trusted := QgsApplication.authManager().trustedCaCertsCache()
    ):
        security = request.sslConfiguration()
        security.setCaCertificates([*trusted, *security.caCertificates()])
        request.setSslConfiguration(security)
    return request


def _proxy(query: Query) -> QNetworkProxy:
    if query.is_loopback:
        return QNetworkProxy(QNetworkProxy.ProxyType.NoProxy)
    page = QNetworkProxyQuery(QUrl(query.url.partition("?")[0]))
    return QgsNetworkAccessManager.instance().proxyFactory().queryProxy(page)[0]


def _read(reply: QNetworkReply) -> Reply | None:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
    if not status or (status < 400 and reply.error() != QNetworkReply.NetworkError.NoError):
        return None
    headers = {
        bytes(name).decode("latin-1").lower(): bytes(value).decode("latin-1")
        for name, value in reply.rawHeaderPairs()
    }
    return Reply(status, bytes(reply.readAll()) if reply.isOpen() else b"", headers)
