"""For any ASGI server, as in `uvicorn facedown.asgi:app`. Settings come from the environment."""

from facedown import logs
from facedown.app import create_app
from facedown.settings import Settings

_settings = Settings()
logs.configure(_settings.log_level, _settings.log_format)
app = create_app(_settings)
