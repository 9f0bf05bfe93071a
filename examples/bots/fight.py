"""Plays a fight to its end. It has no game rule in it, and needs only `requests`.

python fight.py lamtech/kestrel lamtech/springald --range 6
"""

import argparse
import random

import requests

parser = argparse.ArgumentParser()
parser.add_argument("designs", nargs=2, help="library ids or share codes")
parser.add_argument("--service", default="http://127.0.0.1:8000")
parser.add_argument("--range", type=int, default=3)
parser.add_argument("--seed", type=int)
options = parser.parse_args()
dice = random.Random(options.seed)


def play(route, **body):
    body["seed"] = dice.randrange(10**9)
    answer = requests.post(f"{options.service}/v1/play/{route}", json=body, timeout=30)
    if not answer.ok:
        raise SystemExit(answer.json()["detail"])
    for event in answer.json()["events"]:
        print(event["text"])
    return answer.json()


# What the service last said of each unit. Its `state` is all that must be kept.
units = [play("status", design=design) for design in options.designs]

for _ in range(1000):
    statuses = [unit["status"] for unit in units]
    if any(status["destroyed"] or status["acts_at"] is None for status in statuses):
        break
    now = min(status["acts_at"] for status in statuses)
    actors = [side for side in (0, 1) if statuses[side]["acts_at"] == now]
    # A real bot would offer these moves to its players.
    orders = {side: statuses[side]["moves"][0]["order"] for side in actors}
    for side in actors:
        attacker, target = (
            {"design": options.designs[each], "state": units[each]["state"], **orders.get(each, {})}
            for each in (side, 1 - side)
        )
        more = side != actors[-1]
        answer = play(
            "attack", attacker=attacker, target=target, range=options.range, more_to_come=more
        )
        units[side], units[1 - side] = answer["attacker"], answer["target"]

for unit in units:
    print(f"{unit['name']}: {unit['status']['summary']}")
