"""The course's units for each game, with the names of their scenarios in order."""

QUEST = {
    "A first turn": ("lesson-quest-first-turn", "exercise-quest-first-turn"),
    "Battle": ("lesson-quest-battle", "exercise-quest-battle"),
    "Voyages": ("lesson-quest-voyages", "exercise-quest-voyages"),
    "Boarding Parties": ("lesson-quest-boarding-parties", "exercise-quest-boarding-parties"),
    "Prestige and Legendary Heroes": (
        "lesson-quest-prestige",
        "lesson-quest-legends",
        "exercise-quest-prestige-and-legends",
    ),
    "Keys and the Guardian": ("guardian-final-stage", "exercise-quest-keys-and-the-guardian"),
    "Parties": ("lesson-quest-parties", "exercise-quest-parties"),
}
DRAGONFIRE = {
    "A first turn": ("lesson-damage-tracks", "exercise-not-a-scratch"),
    "The ship and her Keel": ("keel-damage", "exercise-stay-afloat"),
    "A whole Scene": ("lesson-a-whole-scene", "exercise-beat-the-broadside"),
}

NAMES = [name for unit in (*QUEST.values(), *DRAGONFIRE.values()) for name in unit]
