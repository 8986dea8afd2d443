"""A Skirmish table as view data."""

from tqkit.dragonfire import locations, skirmish
from tqkit.dragonfire.table import LOCATIONS, Character, Copy
from tqkit.views import badges
from tqkit.views.icons import icon
from tqkit.views.looking import blank_face
from tqkit.views.model.parts import Color, Face
from tqkit.views.model.party import ShoreBoard, SiteView
from tqkit.views.party import PartyLook


class ShoreLook(PartyLook[skirmish.SkirmishTable]):
    def board(self) -> ShoreBoard:
        return {
            "kind": "shore",
            "outside": self._site(None),
            "locations": [self._site(location) for location in self.t[LOCATIONS]],
            "party": self.party(),
            "dragonfire": self.dragonfire(),
            "market": self.market(),
            "piles": self.decks(),
        }

    def second_markers(self, character: Character) -> list[Color]:
        held = skirmish.second_markers(self.t)
        return [color for color, holder in held.items() if holder is character]

    def _site(self, location: Copy | None) -> SiteView:
        t = self.t
        face = self.face(location) if location else _outside()
        marks = badges.of_location(location) if location else []
        face["notes"] = [badge["text"] for badge in marks]
        return {
            "face": face,
            "badges": marks,
            "seats": [e.index for e in t.seats if locations.of_character(t, e) == location],
            "waiting": self.foes(locations.waiting_at(t, location)),
        }


def _outside() -> Face:
    face = blank_face("Outside", "Place", "room", icon("campfire"), locations.REACH.source.kind)
    return {**face, "key": locations.OUTSIDE.key}
