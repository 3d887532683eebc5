"""Web requests inside QGIS.

Weather goes through QGIS's own network manager. That writes whole URLs to the log, keys and all,
so the street services get a plain manager with QGIS's proxy and certificates.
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

from skyshade_qgis.core.runtime.http import LARGEST_REPLY_BYTES, USER_AGENT, Query, Reply
from skyshade_qgis.core.runtime.progress import Cancelled

POLL_MS = 100


class QtTransport:
    """Serves any thread, for as long as the one that made it lasts."""

    def __init__(self, feedback: QgsFeedback) -> None:
        self._feedback = feedback
        self._proxies = QgsNetworkAccessManager.instance().proxyFactory()
        self._of_thread = threading.local()

    def __call__(self, query: Query) -> Reply | None:
        reply = self._manager(query).get(_request(query))
        try:
            self._wait_for(reply)
            if self._feedback.isCanceled():
                raise Cancelled
            return _read(reply)
        finally:
            # Else PyQt hears of its end later, in the main thread, and declares dead whichever
            # object has its address by then.
            reply.disconnect()
            sip.delete(reply)  # these threads have no event loop to do it later

    def _manager(self, query: Query) -> QNetworkAccessManager:
        page = QUrl(query.url.partition("?")[0])
        proxy = self._proxies.queryProxy(QNetworkProxyQuery(page))[0]
        bypasses_proxy = query.is_loopback and bool(proxy.hostName())  # which is another host
        if query.may_be_logged and not bypasses_proxy:
            return QgsNetworkAccessManager.instance()
        if not hasattr(self._of_thread, "manager"):
            self._of_thread.manager = QNetworkAccessManager()
        no_proxy = QNetworkProxy(QNetworkProxy.ProxyType.NoProxy)
        self._of_thread.manager.setProxy(no_proxy if query.is_loopback else proxy)
        return self._of_thread.manager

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
    request.setAttribute(QNetworkRequest.Attribute.CacheSaveControlAttribute, False)
    for name, value in {"User-Agent": USER_AGENT, **query.headers}.items():
        request.setRawHeader(name.encode(), value.encode())
    if query.url.startswith("https") and (
        trusted := QgsApplication.authManager().trustedCaCertsCache()
    ):
        security = request.sslConfiguration()
        security.setCaCertificates([*trusted, *security.caCertificates()])
        request.setSslConfiguration(security)
    return request


def _read(reply: QNetworkReply) -> Reply | None:
    status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
    if not status or (status < 400 and reply.error() != QNetworkReply.NetworkError.NoError):
        return None
    headers = {
        bytes(name).decode("latin-1").lower(): bytes(value).decode("latin-1")
        for name, value in reply.rawHeaderPairs()
    }
    return Reply(status, bytes(reply.readAll()) if reply.isOpen() else b"", headers)
