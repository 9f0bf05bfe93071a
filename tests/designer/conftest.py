import pytest


@pytest.fixture
def designed(server):
    """Asks for a design that must exist, and holds it to the ordinary evaluation."""

    def ask(start, **request):
        answer = server.post("/v1/design", {"start": start, **request})
        assert answer.status_code == 200, answer.text
        made = answer.json()
        claims = {"expect": made["design"].get("expect", {}) | request.get("require", {})}
        assert made["report"]["valid"]
        assert server.evaluate(made["design"] | claims)["valid"]
        assert server.evaluate(made["design"])["stats"] == made["report"]["stats"]
        return made

    return ask
