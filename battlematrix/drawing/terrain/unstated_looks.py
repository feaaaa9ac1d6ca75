"""The looks of features in files that state none, such as those of 0.1.0, which chose them by name."""

from battlematrix.content.scenario import Feature


def unstated_look(feature: Feature, drawn_as: str) -> str:
    name = feature.name.casefold()
    if drawn_as == "woods" and "orchard" in name:
        return "orchard"
    if drawn_as == "trench" and "wadi" in f"{feature.kind.casefold()} {name}":
        return "wadi"
    return next((word for word in name.split() if word in ("biscuit", "marble", "sock")), "usual")
