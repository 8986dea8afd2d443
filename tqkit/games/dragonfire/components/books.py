"""The published book and public pages that the rules cite."""

from tqkit.engine.rulebook.sources import Source, printed, reported


def sea_of_swords(section: str) -> Source:
    return printed("Dragonfire: Sea of Swords", section)


BASE_RULEBOOK = reported("https://libble.eu/gezelschapsspellen-dragonfire/online-manual-883735/")
DEVELOPER_ARTICLE = reported("https://gametrademagazine.com/Home/1/1/58/591?articleID=195856")
PREVIEW = reported(
    "https://theplayersaid.com/2017/08/21/gencon-2017-preview-dragonfire-by-catalyst-game-labs/"
)
CHARACTER_BUILDER = reported("https://github.com/danhut/dragonfire_builder")
