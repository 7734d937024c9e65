"""A pytest plugin: which tests --quick runs, and the order that keeps every core busy to the end."""

from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="the server's tests, less repeats and slow ones")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path == TESTS / "e2e" else None


def _is_quick(item):
    if item.get_closest_marker("slow") or "start_proxy" in item.fixturenames:
        return False
    # Of the tests that run on each database, only those of the bus are repeated on PostgreSQL.
    is_repeat = hasattr(item, "callspec") and item.callspec.params.get("new_database") == "postgresql"
    return not is_repeat or item.path.name in ("test_bus.py", "test_following.py")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    yield
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)
    # Browser tests go last: Playwright keeps an event loop running, under which `asyncio.run` fails.
    items.sort(
        key=lambda item: (item.path.is_relative_to(TESTS / "e2e"), not item.get_closest_marker("slow"))
    )
