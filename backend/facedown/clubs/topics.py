"""The clubs' kinds of topic."""

CLUB = "club"  # by id
MEMBERS_ONLINE = "members_online"  # with no key: who has a club's socket open on the sending server
