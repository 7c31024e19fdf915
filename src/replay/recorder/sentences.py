"""Says what one line did, from the stops before and after it."""

from collections.abc import Iterator

from .model import Frame, Items, Stop, Value, text_of
from .source import Source

MOST_CHANGES = 3
LONGEST_VALUE = 40


def brief(value: Value) -> str:
    text = text_of(value)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def changes(name: str, old: Value | None, new: Value) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, Items) and isinstance(new, Items) and new.kind in ("list", "pointer", "set"):
        if old.size == new.size and new.kind != "set":
            for index, (before, after) in enumerate(zip(old.items, new.items, strict=False)):
                yield from changes(f"{name}[{index}]", before, after)
            return
        verb, fewer, more = ("gains", old, new) if new.size > old.size else ("loses", new, old)
        if new.kind == "set":
            moved = [item for item in more.items if item not in fewer.items]
        else:
            moved = list(more.items[fewer.size :])
        if len(moved) == 1 == more.size - fewer.size:
            yield f"`{name}` {verb} {brief(moved[0])}"
            return
    yield f"`{name}` {'starts as' if old is None else 'becomes'} {brief(new)}"


def call_of(frame: Frame) -> str:
    arguments = [
        f"{name} = {text_of(value)}"
        for name, value in frame.variables.items()
        if name in frame.function.parameters and isinstance(value, int)
    ]
    return f"`{frame.function.name}({', '.join(arguments)})`"


def describe(before: Stop, shown: Stop, after: Stop | None, source: Source) -> str:
    """`shown` is `before` with the values that the line left."""
    frame = before[-1]
    if after is None:
        return f"Line {frame.line} of `{frame.function.name}` is the last to run."
    old = before[0].variables | frame.variables
    new = shown[0].variables | shown[-1].variables
    changed = [text for name, value in new.items() for text in changes(name, old.get(name), value)]
    if len(changed) > MOST_CHANGES:
        changed[MOST_CHANGES:] = [f"and {len(changed) - MOST_CHANGES} more"]

    if all(later.call != frame.call for later in after):
        return f"`{frame.function.name}` returns to `{before[-2].function.name or 'its caller'}`."
    if after[-1].call != frame.call:
        return ", ".join([*changed, f"{'then calls' if changed else 'Calls'} "]) + (
            call_of(after[-1]) + "."
        )
    if changed:
        return ", ".join(changed) + "."
    next_line = after[-1].line
    enters = next_line == source.next_code_line(frame.line)
    if source.after_header(frame.line, "for|while") in ("", "{") and next_line != frame.line:
        return "The loop's condition holds, so its body runs." if enters else "The loop is over."
    if source.after_header(frame.line, "if") in ("", "{"):
        if enters:
            return f"The condition is true, so line {next_line} runs."
        return f"The condition is false, so the code goes on at line {next_line}."
    if source.code(frame.line).startswith("return"):
        return f"`{frame.function.name}` is done, and is about to return."
    return f"No variable changes, and line {next_line} is next."
