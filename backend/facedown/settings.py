"""Every setting. Each is both a flag of `facedown serve` and a FACEDOWN_ environment variable."""

import os
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from facedown.domain.origins import origin_of

Count = Annotated[int, Field(ge=1, le=2**31)]
Span = Annotated[float, Field(gt=0, le=1e6)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FACEDOWN_",
        env_ignore_empty=True,
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )

    host: str = "127.0.0.1"
    """The address to listen on. 0.0.0.0 lets other machines in."""
    port: int = Field(8000, ge=0, le=65535)
    """The port to listen on. 0 picks a free one."""
    database: str = Field("facedown.db", min_length=1)
    """A SQLite file's path, or a sqlite:// or postgresql:// URL."""
    share: bool = False
    """Gets a public HTTPS address by running cloudflared. It changes at each start."""
    passphrase: SecretStr = SecretStr("")
    """Makes the server private: a newcomer needs this once, or an invitation."""
    backups: int = Field(7, ge=0, le=10_000)
    """How many daily backups of a SQLite database to keep. 0 makes none."""
    backup_folder: str = ""
    """Where they go. By default, `backups` beside the database."""
    root_path: str = ""
    """The sub-path that a proxy serves Facedown under, such as /games."""
    public_url: str = ""
    """The home page's address, for links. By default, the one that each request came to."""
    trusted_proxies: str = ""
    """Addresses or networks, with commas between, whose X-Forwarded-For and -Proto are believed."""
    network_links: bool = True
    """Whether a link made at localhost carries this machine's network address. Off in a container."""
    tunnel_metrics: str = Field("", pattern=r"^(http://[^/\s]+/?)?$")
    """The http:// address of the metrics of a cloudflared in another container, to ask for its address."""
    push_origins: str = ""
    """Origins, with commas between, that alerts may go to besides the browsers' own push services."""
    ping_every: Span = 20
    """Seconds between pings on a socket. One that misses a ping for as long, or 20 s, is closed."""

    claim_after: Span = 60
    """Seconds that a player may be away from a live match before the other may claim the win."""
    transfer_seconds: Span = 600
    """How long a link to another device works."""
    no_show_seconds: Span = 300
    """How long a live tournament's pairing may take to begin before it is forfeited."""
    challenge_seconds: Span = 600
    """How long a challenge to a live match stays open."""
    slow_wait_seconds: Span = 259_200
    """Both of those at the slow pace: three days."""
    bot_pause: float = Field(0.8, ge=0, le=60)
    """Seconds that a computer player waits, so that a person can follow."""
    bot_seconds: float = Field(0.9, gt=0, le=60)
    """The longest that a computer player searches. Under load it gets less."""
    workers: int = Field(0, ge=0, le=60)
    """Processes for searches and reviews. 0 is one fewer than the cores, from 1 to 4."""
    worker_seconds: Span = 10
    """How much longer than the longest search any job may take, before its process is replaced."""

    rate_limits: bool = True
    """Off lifts every limit per second, minute, hour, address and room, for tests and tournaments."""
    messages_per_second: Count = 50
    """Messages from one socket. Four seconds' worth may come at once."""
    chat_per_minute: Count = 30
    """Chat lines from one player."""
    requests_per_minute: Count = 3000
    """HTTP requests and new sockets from one address."""
    players_per_hour: Count = 200
    """New players, names and device links from one address."""
    rooms_per_hour: Count = 300
    """New rooms from one address."""
    rematches_per_hour: Count = 600
    """Rematches offered from one address."""
    passphrase_guesses_per_hour: Count = 30
    """Wrong passphrases from one address."""
    practice_per_minute: Count = 1200
    """Practice throws and tries at a lesson from one address."""
    challenges_per_hour: Count = 120
    """Challenges from one player."""
    hints_per_minute: Count = 30
    """Hints for one player, and retried decisions from one address."""
    replays_per_minute: Count = 300
    """Replays, records and dossiers fetched by one address."""
    reviews_per_hour: Count = 300
    """New reviews started by one address."""
    max_reviews_waiting: Count = 100
    """Reviews that may wait to be computed."""
    sockets_per_address: Count = 600
    """Open sockets from one address."""
    max_connections: Count = 10_000
    """Open connections in all. It is less where the system allows too few files."""
    watchers_per_room: Count = 100
    """Watchers' sockets in one room, on one server."""
    sockets_per_seat: Count = 12
    """One player's sockets in one room, on one server. A new one closes the oldest."""
    hello_seconds: Span = 10
    """Time for a request's head to arrive, for its body, and for a new socket to say hello."""
    max_frame_bytes: Count = 65536
    """The largest socket message. A larger one closes the socket."""
    max_body_bytes: Count = 65536
    """The largest HTTP body."""
    max_nesting: int = Field(16, ge=4, le=100)
    """How deep JSON may nest."""
    max_name_length: Count = 32
    """Characters in a name."""
    max_chat_length: Count = 500
    """Characters in a chat line."""
    max_unread_bytes: Count = 1_048_576
    """What may queue for a slow reader before its socket is dropped."""

    min_free_megabytes: int = Field(100, ge=0, le=2**31)
    """With less free space beside a SQLite database, no new match begins."""
    keep_unjoined_days: Span = 7
    """Days until a room that nobody joined is deleted, or a match that never began is aborted."""
    keep_matches_days: float = Field(0, ge=0, le=1e6)
    """Days until a quiet room with no clock or club is deleted, with its matches. 0 keeps them."""
    upkeep_every: Span = 600
    """Seconds between rounds of deleting what has expired."""
    linger_seconds: Span = 30
    """How long a room stays in memory once nobody is in it."""
    metrics: bool = False
    """Serves Prometheus metrics at /metrics."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """debug, info, warning or error. Debug adds a line for each request."""
    log_format: Literal["auto", "json", "text"] = "auto"
    """json, text, or auto: text on a terminal and JSON elsewhere."""

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker's env files and Windows' `set` keep quotes, and files from Windows end lines with a CR."""
        values = {
            name: re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()) if isinstance(value, str) else value
            for name, value in given.items()
        }
        # Kubernetes sets FACEDOWN_PORT=tcp://… for a service named facedown.
        if str(values.get("port")).startswith("tcp://"):
            del values["port"]
        return {name: value for name, value in values.items() if value != "" or given[name] == ""}

    @field_validator("database", "backup_folder")
    @classmethod
    def _path(cls, value: str) -> str:
        """A path with a slip in it would be a new, empty database. A URL's password may hold anything."""
        is_path = "://" not in value or value.startswith("sqlite:")
        slip = re.search(r"""^["']|["']$|\s#|\$[{(A-Z]|%[A-Z_]+%""", value)
        if is_path and slip and not Path(value).expanduser().exists():
            raise ValueError(
                "it holds a stray quote, a comment or an unexpanded variable, so give the path alone"
            )
        return value

    @field_validator("backup_folder")
    @classmethod
    def _backup_folder(cls, value: str) -> str:
        folder = Path(value).expanduser().absolute()
        nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
        if value and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise ValueError("name a folder that this user can write")
        return value and str(folder)

    @field_validator("public_url")
    @classmethod
    def _one_address(cls, value: str, info: ValidationInfo) -> str:
        if value and info.data.get("share"):
            raise ValueError("--share gets an address of its own, so give only one of the two")
        return value

    @field_validator("root_path")
    @classmethod
    def _root_path(cls, value: str) -> str:
        if not re.fullmatch(r"/?([\w~-][\w.~-]*/?)*", value, re.ASCII):
            raise ValueError("give a plain path, such as /games")
        return f"/{value.strip('/')}".rstrip("/")

    @field_validator("public_url")
    @classmethod
    def _public_url(cls, value: str) -> str:
        if value and not re.fullmatch(r"https?://[^/?#\s]+(/[\w.~-]+)*/?", value):
            raise ValueError("give a whole address, such as https://example.org/games/")
        return value and value.rstrip("/") + "/"

    @field_validator("trusted_proxies")
    @classmethod
    def _trusted_proxies(cls, value: str) -> str:
        names = [name.strip() for name in value.split(",") if name.strip()]
        return ",".join(name if name == "*" else str(ip_network(name, strict=False)) for name in names)

    @field_validator("push_origins")
    @classmethod
    def _push_origins(cls, value: str) -> str:
        origins = [origin_of(name.strip()) for name in value.split(",") if name.strip()]
        if None in origins:
            raise ValueError("give origins, such as https://push.example.org")
        return ",".join(filter(None, origins))

    @property
    def proxies(self) -> list[str]:
        """The trusted ones. A listener on `::` sees IPv4 peers as IPv6 ones, so each is there both ways."""
        names = [
            *filter(None, self.trusted_proxies.split(",")),
            *(["127.0.0.1", "::1"] if self.share else []),
        ]
        if "*" in names:
            return ["*"]
        networks = [network for name in names if (network := ip_network(name)).version == 4]
        return names + [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks]

    @property
    def prefix(self) -> str:
        """The sub-path, with no slash at its end."""
        return self.root_path or urlsplit(self.public_url).path.rstrip("/")

    @property
    def worker_count(self) -> int:
        return self.workers or max(1, min(4, (os.cpu_count() or 1) - 1))
