"""Builds the services that every feature may use."""

from facedown.runtime.tasks import Tasks
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.site_values import cookie_name
from facedown.web.addresses import Addresses
from facedown.web.auth import Authenticator
from facedown.web.cookie import SessionCookie
from facedown.web.errors import ErrorReporter
from facedown.web.features import Services
from facedown.web.pages import Pages
from facedown.web.passphrase import Passphrase
from facedown.web.rate_limits import RateLimits
from facedown.web.sign_outs import SignOuts
from facedown.web.static import StaticPage


async def start_web(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    limits = services.add(RateLimits(settings))
    addresses = services.add(Addresses(settings.public_url, settings.prefix))
    cookie = services.add(
        SessionCookie(await database.read(cookie_name), settings.prefix, settings.public_url)
    )
    services.add(Authenticator(database, cookie, tasks))
    services.add(ErrorReporter())
    services.add(Pages(services.add(StaticPage()), addresses, cookie, settings.prefix))
    services.add(Passphrase(settings.passphrase.get_secret_value(), limits.guesses, database))
    services.add(SignOuts(database, tasks))
