"""The request that a push service gets: encrypted by RFC 8291, and signed by RFC 8292 (VAPID)."""

import base64
import hmac
import time
from functools import lru_cache

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from facedown.alerts.push_services import contact
from facedown.alerts.subscriptions import PushSubscription
from facedown.domain.errors import Refusal
from facedown.domain.origins import origin_of

# Apple wants a new signature at most once an hour, and none that lasts beyond a day.
_SIGN_EVERY = 6 * 60 * 60
_TOPIC_BYTES = 24  # 32 characters, the most that a Topic may have
_AUTH_BYTES = 16


def new_vapid_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


class PushClient:
    def __init__(self, vapid_key: str) -> None:
        self._vapid = Vapid.from_pem(vapid_key.encode())
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = _to_base64(point)
        self._signed = lru_cache(256)(self._sign)
        # The caller limits the time of a whole request, and how many run at once.
        self._http = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=None)

    @staticmethod
    def read_keys(p256dh: str, auth: str) -> tuple[bytes, bytes]:
        """A subscription's public key and its auth secret. Raises Refusal."""
        public_key, secret = _from_base64(p256dh), _from_base64(auth)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public_key)
        except ValueError:
            raise Refusal("invalid", "keys.p256dh: give a P-256 public key, in base64url.") from None
        if len(secret) != _AUTH_BYTES:
            raise Refusal("invalid", f"keys.auth: give {_AUTH_BYTES} bytes, in base64url.")
        return public_key, secret

    async def post(
        self, to: PushSubscription, payload: bytes, *, topic: str | None, ttl: int, urgent: bool
    ) -> httpx.Response | None:
        """None if the service could not be reached."""
        one_time_key = ec.generate_private_key(ec.SECP256R1())
        body = http_ece.encrypt(
            payload, private_key=one_time_key, dh=to.public_key, auth_secret=to.auth_secret
        )
        headers = {
            **self._signed(origin_of(to.endpoint), contact(to.home_url), int(time.time() // _SIGN_EVERY)),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(ttl),
            "Urgency": "high" if urgent else "normal",
        }
        if topic:  # hashed, since the service can read it, and a room's code is its invitation
            headers["Topic"] = _to_base64(
                hmac.digest(to.auth_secret, topic.encode(), "sha256")[:_TOPIC_BYTES]
            )
        try:
            return await self._http.post(to.endpoint, content=body, headers=headers)
        except (httpx.HTTPError, httpx.InvalidURL):
            return None

    async def close(self) -> None:
        await self._http.aclose()

    def _sign(self, audience: str, subject: str, period: int) -> dict[str, str]:
        return dict(self._vapid.sign({"aud": audience, "sub": subject, "exp": (period + 2) * _SIGN_EVERY}))


def _to_base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _from_base64(text: str) -> bytes:
    """With or without its padding. Empty if it is not base64."""
    try:
        return base64.urlsafe_b64decode(text + "==")
    except ValueError:
        return b""
