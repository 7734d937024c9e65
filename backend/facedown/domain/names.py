from facedown.domain.text import check_text


def check_name(text: str, longest: int) -> str:
    return check_text(text, "name", longest)
