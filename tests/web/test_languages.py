import pytest

from facedown.web.languages import choose_language

OFFERED = ["en", "en-GB", "de", "pt-BR", "zh-Hans"]


@pytest.mark.parametrize(
    ("chosen", "accept_language", "language"),
    [
        (None, "", "en"),
        (None, "*", "en"),
        (None, "de-AT,de;q=0.9,en;q=0.8", "de"),
        (None, "nl, DE;q=0.8, en;q=0.5", "de"),
        (None, "en-US,de;q=0.9", "en"),
        (None, "pt-PT", "pt-BR"),
        (None, "zh-CN,zh;q=0.9", "zh-Hans"),
        (None, "en-GB,en", "en-GB"),
        ("en", "de", "en"),
        ("pt-BR", "de", "pt-BR"),
        ("../nonsense", "de", "de"),
    ],
)
def test_a_choice_comes_before_the_browsers_languages(chosen, accept_language, language):
    assert choose_language(OFFERED, chosen, accept_language) == language


def test_the_server_renews_the_cookie_of_a_chosen_language(server):
    def cookie_after(chosen):
        answer = server.http.get("/", headers={"cookie": f"facedown-language={chosen}"})
        server.http.cookies.clear()
        return answer.headers.get("set-cookie", "")

    assert cookie_after("de").startswith("facedown-language=de; Max-Age=31536000; Path=/")
    assert cookie_after("nonsense") == ""
