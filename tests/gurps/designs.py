"""Random designs of every kind. They have the right shape, and are mostly illegal."""

AMOUNTS = (0.000000000001, 0.3, 1, 2, 7.5, 40, 333, 12345.678, 10**12)
FEATURES = (
    *("responsive", "robotic", "lifting-body", "improved-suspension", "smartwheels"),
    *("computerized-controls", "radical-stealth", "basic-chameleon"),
)
KINDS = ("turret", "arm", "arm", "leg", "leg", "wing", "wing", "wheels", "tracks", "pod", "mast")
OPTIONS = ("motive", "ornithopter", "striker", "extendable")


class Maker:
    def __init__(self, random):
        self.random = random
        self.pick = random.choice

    def some(self, **fields):
        return {key: value for key, value in fields.items() if self.random.random() < 0.4}

    def few(self, things, most=2):
        return self.random.sample(list(things), self.random.randint(0, min(most, len(things))))

    def amount(self):
        return self.pick(AMOUNTS)

    def component(self):
        size, yes = self.amount(), self.pick((True, False))
        return self.pick(
            (
                {"id": self.pick(("normal-crew-station", "cycle-crew-station", "crash-web"))},
                {"id": self.pick(("fuel-cell", "fusion-reactor")), "output_kw": size},
                {
                    "id": self.pick(("turbofan", "fusion-rocket")),
                    "thrust_lb": size,
                    "vectored": yes,
                },
                {"id": "advanced-battery", "stored_kws": size},
                {"id": "light-tank", "gallons": size, "fuel": self.pick(("hydrogen", "water"))},
                {"id": "limited-life-system", "man_days": size, "capsule": yes},
                {"name": "Gun", "weight_lb": size, "damage": "6dx2", "shots": 3, "carried": yes},
                {"name": "Sail", "kind": "sail", "weight_lb": 0, "thrust_lb": size},
                {"name": "Lifter", "weight_lb": 1, "static_lift_lb": size},
            )
        ) | self.some(count=2)

    def location(self, kind, name):
        place = {
            "kind": kind,
            "name": name,
            "components": [self.component() for _ in self.few("abc")],
        }
        place |= self.some(volume_cf=self.amount(), cargo_cf=self.amount(), armor={"dr": 7})
        if kind not in ("body", "wheels", "tracks"):
            place["count"] = self.random.randint(1, 3)
        if kind in ("arm", "wing") and self.pick((0, 1, 1)):
            place |= {"st": self.pick((1, 50, 10**12)), "motor_options": self.few(OPTIONS)}
        if kind in ("body", "leg", "wing", "wheels", "tracks") and self.pick(
            (0, 1, kind != "body")
        ):
            place["motive_kw"] = self.amount()
            place |= self.some(drivetrain=self.pick(("leg", "ornithopter-leg", "all-wheel-drive")))
        if kind in ("turret", "wheels"):
            place |= self.some(retractable=True)
        if kind in ("turret", "body"):
            place |= self.some(slope={"front": 60}, face_dr={"top": 0})
        return place

    def mode(self, name, locations):
        names = [place["name"] for place in locations]
        parts = [c.get("id", c.get("name")) for place in locations for c in place["components"]]
        roles = ("arm", "leg", "wing")
        changes = [
            {"location": each, "becomes": self.pick((*roles, "pod"))} for each in self.few(names)
        ]
        for change in changes:
            change |= self.some(flaps=True) if change["becomes"] == "wing" else {}
        return {
            "name": name,
            "changes": changes,
            "folded": [
                {"location": each} | self.some(onto=self.pick(names), hybrid=True)
                for each in self.few(names, 3)
            ],
            "restricted": [{"component": each} | self.some(factor=0.5) for each in self.few(parts)]
            + [
                {"location": each} | self.some(role=self.pick(roles), factor=0.3)
                for each in self.few(names)
            ],
        } | self.some(cockpit=self.pick(("cycle", "exposed")), posture="horizontal")

    def pilot(self):
        limbs = [
            {
                "name": role,
                "roles": [role, *self.few(("arm", "leg"), 1)],
                "count": self.pick((1, 2)),
            }
            | self.some(exposed=True)
            for role in self.few(("head", "arm", "leg", "wing", "striker"), 4)
        ]
        anatomy = [{"name": "trunk", "roles": [self.pick(("body", "flexibody"))]}, *limbs]
        pilot = {
            "weight_lb": self.amount(),
            "anatomy": anatomy,
            "st": 11,
            "move": self.pick((0, 5)),
        }
        return pilot | self.some(actual_weight_lb=self.amount(), innerwear={"weight_lb": 3})

    def machine(self, name, kinds=("mecha", "mecha", "battlesuit", "core-shell")):
        locations = [self.location("body", "body")]
        locations += [self.location(k, f"{k} {i}") for i, k in enumerate(self.few(KINDS, 5))]
        design = {
            "kind": self.pick(kinds),
            "name": name,
            "tl": self.pick((0, 7, 10, 15)),
            "armor": {"type": "laminate"} | self.some(dr=30, coverage="cheesecake"),
            "features": self.few(FEATURES, 3),
            "locations": locations,
            "modes": [self.mode(mode, locations) for mode in self.few(("one", "two", "Big"), 3)],
        } | self.some(sealed=True, posture="upright", streamlining="radical", area_method="formula")
        if design["kind"] == "battlesuit":
            design["pilot"] = self.pilot()
            design |= self.some(master_slave=True, lightweight=True, pilot_augmented=True)
            design |= self.some(energy_exosuit={"kw_per_harness_lb": self.amount()})
        elif design["kind"] == "core-shell":
            design["core"] = self.machine("core", ("mecha", "battlesuit"))
            design |= self.some(wrap_around=True)
        return design

    def combiner(self):
        members = [self.machine(name) for name in ("A", "B")]
        rules, big = self.pick(("revised", "variant")), self.machine("Big", ("mecha",))
        places = [
            {key: place[key] for key in ("kind", "name", "count") if key in place}
            for place in big["locations"]
            if place["kind"] != "tracks"
        ]
        mates = [
            {"member": member["name"], "location": place["name"], "to": self.pick(places)["name"]}
            for member in members
            for place in self.few(member["locations"], 9)
        ] + self.few([{"member": "A", "to": "body"}, {"member": "B", "to": "body"}])
        own = {"design": big} if rules == "variant" else {"locations": places}
        combination = {"name": "Big", "mates": mates} | own
        return {
            "kind": "combiner",
            "name": "Team",
            "rules": rules,
            "members": members,
            "combinations": [combination],
        }

    def design(self):
        made = self.combiner() if self.random.random() < 0.3 else self.machine("Random")
        return {"system": "gurps-mecha"} | made
