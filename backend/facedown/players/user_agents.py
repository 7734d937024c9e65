import ua_parser


def device_label(user_agent: str) -> str | None:
    """Its browser and system, if they are known. It takes milliseconds."""
    parts = ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent)
    return ", ".join(part.family for part in parts if part) or None
