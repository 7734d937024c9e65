from tests.support.seats import Duel, Guest


def test_a_declared_bot_is_marked_wherever_it_is_named_and_nobody_else_is(server):
    token = server.http.post("/api/players", json={"name": "Magpie", "bot": True}).json()["token"]
    bot, person = Guest(server, token=token), Guest(server, "Ada")
    code = bot.create("strategery")
    assert "[BOT]" in server.http.get(f"/r/{code}").text
    person.join(code)
    duel = Duel.resumed([bot, person], code)
    assert duel.seats[1].room["seats"] == [
        {"name": "Magpie", "online": True, "bot": None, "declared_bot": True},
        {"name": "Ada", "online": True, "bot": None},
    ]
    duel.play(steps=3)
    duel.resign()
    for route in ("/api/me/rooms", "/api/me/results"):
        assert person.get(route)[0]["opponent"]["declared_bot"] is True
        assert "declared_bot" not in bot.get(route)[0]["opponent"]
    for route in ("", "/replay"):
        assert person.get(f"/api/matches/{duel.state['match']}{route}")["declared_bots"] == [True, False]
    assert server.http.post("/api/players", json={"name": "Magpie", "bot": "easy"}).status_code == 422


def test_a_match_tells_the_computer_from_a_player_with_its_name(server):
    namesake = Guest(server, "Computer (hard)")
    seat = namesake.sit(namesake.create("strategery", bot="hard"))
    match = namesake.get(f"/api/matches/{seat.reach(0)['match']}")
    assert (match["names"], match["bots"]) == (["Computer (hard)"] * 2, [None, "hard"])
