"""These are pure functions: no address here is ever contacted."""

import pytest
from pydantic import ValidationError

from facedown.alerts.push_services import backoff, contact, is_allowed, pause_asked, takes_topics
from facedown.settings import Settings

LISTED = ["http://127.0.0.1:9000", "https://push.example.org"]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c",
        "https://FCM.googleapis.com:443/wp/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
        "http://127.0.0.1:9000/a",
        "https://push.example.org:443/a",
    ],
)
def test_allowed(endpoint):
    assert is_allowed(endpoint, LISTED)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com",
        "https://example.org#.push.apple.com",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "http://127.0.0.1:9001/a",
        "http://127.0.0.1:90000/a",
        "https://127.0.0.1:9000/a",
        "https://sub.push.example.org/a",
    ],
)
def test_not_allowed(endpoint):
    assert not is_allowed(endpoint, [*LISTED, ""])


def test_origins_as_a_host_types_them():
    typed = " https://Push.Example.org:443/ , http://127.0.0.1:9000,"
    assert Settings(push_origins=typed).push_origins == "https://push.example.org,http://127.0.0.1:9000"
    with pytest.raises(ValidationError, match="give origins"):
        Settings(push_origins="push.example.org")


def test_the_contact_is_never_a_private_host():
    assert contact("https://cards.example.org:8443/games/") == "https://cards.example.org"
    for host in ("localhost:8000", "127.0.0.1", "192.168.1.20", "[::1]", "pi.local", "nas", "a.home.arpa"):
        assert contact(f"https://{host}/") == "mailto:facedown@example.org"


def test_the_first_three_retries_come_within_a_minute():
    assert sum(map(backoff, (1, 2, 3))) < 60
    assert backoff(30) == 3600


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Thu, 01 Jan 1970 00:02:00 GMT", 20), ("", 0), ("soon", 0), ("-1", 0), ("9" * 30, 86400)],
)
def test_retry_after(header, seconds):
    assert pause_asked(header, now=100) == seconds


def test_only_fcm_is_sent_no_topic():
    hosts = [
        "fcm.googleapis.com",
        "jmt17.google.com",
        "web.push.apple.com",
        "updates.push.services.mozilla.com",
    ]
    assert [takes_topics(f"https://{host}/x") for host in hosts] == [False, False, True, True]
