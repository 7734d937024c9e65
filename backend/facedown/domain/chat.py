from facedown.domain.text import check_text


def check_chat_line(text: str, longest: int) -> str:
    return check_text(text, "chat line", longest)
