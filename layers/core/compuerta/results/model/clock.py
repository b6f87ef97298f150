"""Times, as they are written."""


def clock(time_ms: int | None) -> str:
    """`31.07` or `1:06.54`."""
    if time_ms is None:
        return ""
    minutes, hundredths = divmod(time_ms // 10, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}" if minutes else f"{hundredths / 100:.2f}"
