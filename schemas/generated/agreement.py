"""Which API members stand behind a place in a schema, when every use of the place has one."""

from __future__ import annotations

from cfngate.findings import Json
from schemas.api_shapes import Match, matches
from schemas.generated.places import Keys, read_only, users_of_definitions


def certain_matches(resource: Json) -> dict[Keys, list[Match]]:
    """The matches of each place that no template can reach by an unmatched route."""
    by_place: dict[Keys, list[Match]] = {}
    by_target: dict[Keys, list[Match]] = {}
    for match in matches(resource):
        if match.role != "output":
            by_place.setdefault(match.place, []).append(match)
            by_target.setdefault(match.target, []).append(match)
    if not by_place:
        return {}
    users, outputs = users_of_definitions(resource), read_only(resource)

    def is_always_matched(place: Keys) -> bool:
        """Whether each shape that the place's owner matches has a member for it."""
        owner = place[:-1] if place[-1] == "items" else place[:-2]
        shapes = {match.member["shape"] for match in by_target.get(owner, ())}
        members = {id(match.member) for match in by_place.get(place, ())}
        return len(members) >= max(1, len(shapes))

    unsure = {place for place in by_place if not is_always_matched(place)}
    unsure |= {
        user
        for places in users.values()
        for user in places
        if user not in by_place and user[:2] not in outputs
    }

    def is_unsure(place: Keys) -> bool:
        return any(place[:length] in unsure for length in range(2, len(place) + 1))

    while spread := {d for d in users.keys() - unsure if any(map(is_unsure, users[d]))}:
        unsure |= spread
    return {target: found for target, found in by_target.items() if not is_unsure(target)}
