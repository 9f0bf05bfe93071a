import pytest

from tests.support.bot import PUBLIC_KEY, Bot
from tests.support.server import running_server


@pytest.fixture(scope="session")
def bot():
    """The real service with its bot on, and Discord's side of the conversation."""
    settings = {
        "MECHWRIGHT_DISCORD_PUBLIC_KEY": PUBLIC_KEY,
        "MECHWRIGHT_PUBLIC_URL": "https://mechs.example.org/",
    }
    with running_server(env=settings) as service:
        yield Bot(service)
