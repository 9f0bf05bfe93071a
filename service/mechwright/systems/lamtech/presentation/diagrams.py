"""Where each location is drawn."""

# Left, top, width and height on a grid of 100 × 100. The mech's left is on the left.
BOXES = {
    "biped": {
        "head": (39, 0, 22, 15),
        "center_torso": (39, 16, 22, 44),
        "left_torso": (19, 12, 19, 42),
        "right_torso": (62, 12, 19, 42),
        "left_arm": (0, 14, 18, 46),
        "right_arm": (82, 14, 18, 46),
        "left_leg": (21, 61, 26, 32),
        "right_leg": (53, 61, 26, 32),
    },
    "quad": {
        "head": (39, 0, 22, 17),
        "center_torso": (39, 18, 22, 58),
        "left_torso": (20, 22, 18, 50),
        "right_torso": (62, 22, 18, 50),
        "front_left_leg": (0, 0, 19, 45),
        "front_right_leg": (81, 0, 19, 45),
        "rear_left_leg": (0, 48, 19, 45),
        "rear_right_leg": (81, 48, 19, 45),
    },
}
BOXES["quadvee"] = BOXES["quad"]
BOXES["tripod"] = BOXES["biped"] | {
    "left_leg": (9, 61, 26, 32),
    "center_leg": (37, 61, 26, 32),
    "right_leg": (65, 61, 26, 32),
}
REAR_BOXES = {
    "center_torso": (35, 0, 30, 26),
    "left_torso": (0, 2, 34, 22),
    "right_torso": (66, 2, 34, 22),
}
