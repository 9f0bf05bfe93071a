"""Playing through the routes, as a client that knows no game rule does."""

from functools import cache
from itertools import count

from mechwright.api.app import create_app


@cache
def _client():
    """In this process: a test of many fights makes thousands of requests."""
    return create_app().test_client()


def play(route, status=200, **body):
    answer = _client().post(f"/v1/play/{route}", json=body)
    assert answer.status_code == status, answer.text
    return answer.json


def refusal(route, **body):
    [error] = play(route, 422, **body)["errors"]
    return error


def whole_fight(units, seed, choose=lambda moves: moves[0], most=2000, **shared):
    """Follows "A whole fight" in docs/play.md. It yields each attack's body and answer."""
    seeds = count(seed * 10_000)
    settings = {"settings": shared.get("settings")}
    shown = [play("status", **unit, **settings, seed=next(seeds)) for unit in units]
    while all(each["status"]["acts_at"] for each in shown) and (most := most - 1):
        now = min(each["status"]["acts_at"] for each in shown)
        actors = [i for i, each in enumerate(shown) if each["status"]["acts_at"] == now]
        orders = {i: choose(shown[i]["status"]["moves"])["order"] for i in actors}
        for i in actors:
            attacker, target = (
                units[n] | {"state": shown[n]["state"]} | orders.get(n, {}) for n in (i, 1 - i)
            )
            body = {"attacker": attacker, "target": target, "more_to_come": i != actors[-1]}
            body |= shared | {"seed": next(seeds)}
            answer = play("attack", **body)
            shown[i], shown[1 - i] = answer["attacker"], answer["target"]
            yield body, answer
