"""Reading a Components V2 layout as a player would, and holding it to Discord's limits."""

GREEN, RED = 3, 4


def walk(parts):
    for part in parts:
        yield part
        yield from walk(part.get("components", []))
        if "accessory" in part:
            yield part["accessory"]


def buttons(parts):
    return [part for part in walk(parts) if part["type"] == 2 and "custom_id" in part]


def enabled(parts):
    return [button for button in buttons(parts) if not button.get("disabled")]


def label_of(button):
    """With a face as its emoji's name."""
    return " ".join(filter(None, (button.get("emoji", {}).get("name"), button.get("label"))))


def text_of(parts):
    return "\n".join(part["content"] for part in walk(parts) if part["type"] == 10)


def check_limits(parts):
    everything = list(walk(parts))
    assert len(everything) <= 40
    ids = [part["custom_id"] for part in everything if "custom_id" in part]
    assert len(ids) == len(set(ids)), ids
    assert all(0 < len(custom_id) <= 100 for custom_id in ids)
    labels = [part["label"] for part in everything if "label" in part]
    assert all(0 < len(label) <= 80 for label in labels)
    assert len(text_of(parts)) + sum(map(len, labels)) <= 4000
    for part in everything:
        if part["type"] == 1:
            assert 1 <= len(part["components"]) <= 5
        if part["type"] == 10:
            assert part["content"].strip()
        if part["type"] == 3:
            assert len(part["options"]) <= 25
            assert all(len(option["label"]) <= 100 for option in part["options"])
        if part["type"] == 12:
            assert all(0 < len(item["description"]) <= 1024 for item in part["items"])
        if part["type"] == 2:
            assert label_of(part)
            assert (part["style"] == GREEN) == part.get("custom_id", "").startswith("move:")
