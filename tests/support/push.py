"""A push service on loopback. It checks each request as the RFCs ask, and decrypts it as a browser would."""

import base64
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import PATIENCE, eventually


def to_base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text):
    return base64.urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Inbox:
    """One browser's subscription.

    `answers` has a (status, headers) for each coming request; after those it is 201.
    While `answering` is clear, requests are taken and left unanswered.
    """

    def __init__(self, origin, clock):
        self.origin, self.clock = origin, clock
        self.path = f"/push/{os.urandom(8).hex()}"
        self.requests, self.answers = [], []
        self.answering = threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": to_base64(self._point), "auth": to_base64(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}

    def wait(self, count=1):
        """The payloads, once there are that many."""
        eventually(lambda: len(self.requests) >= count)
        return self.payloads

    def kinds(self, count=0):
        return [payload["kind"] for payload in self.wait(count)]

    @property
    def payloads(self):
        return [self._read(request) for request in self.requests]

    def signer(self, request):
        """The key that signed the request, and its claims."""
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", request.headers["Authorization"]).groups()
        header, claims, signature = map(from_base64, token.split("."))
        assert json.loads(header)["alg"] == "ES256"
        der = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
        _public_key(from_base64(key)).verify(der, token.rpartition(".")[0].encode(), ec.ECDSA(SHA256()))
        return key, json.loads(claims)

    def _read(self, request):
        _, claims = self.signer(request)
        assert claims["aud"] == self.origin
        assert request.at < claims["exp"] < request.at + 24 * 3600
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert request.headers["Content-Encoding"] == "aes128gcm"
        assert 0 < int(request.headers["TTL"]) <= 28 * 24 * 3600
        assert re.fullmatch(r"[\w-]{32}", request.headers["Topic"])
        assert len(request.body) <= 4096
        salt, sender, record = request.body[:16], request.body[21:86], request.body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        text = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert text.endswith(b"\2")
        return json.loads(text[:-1])


class PushService:
    def __init__(self):
        inboxes = self._inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers = inbox.answers.pop(0) if inbox.answers else (201, {})
                inbox.requests.append(SimpleNamespace(headers=self.headers, body=body, at=inbox.clock.time()))
                inbox.answering.wait(PATIENCE)
                self.send_response(status)
                for name, value in {**headers, "Content-Length": "0"}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def inbox(self, clock=time):
        inbox = Inbox(self.origin, clock)
        self._inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, guest):
        inbox = self.inbox(guest.server.clock)
        answer = guest.request("POST", "/api/me/push", inbox.subscription)
        assert answer.status_code == 201, answer.text
        return inbox

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        for inbox in self._inboxes.values():
            inbox.answering.set()
        self._server.shutdown()
        self._server.server_close()
