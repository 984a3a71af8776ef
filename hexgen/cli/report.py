"""How a command ends."""

import hexgen


def report(saved: "hexgen.Saved") -> None:
    name = saved.world.name
    for line in (*saved.remarks, name[:1].upper() + name[1:]):
        print(line)
    print(f"  Seed:    {saved.world.recipe.seed}")
    print(f"  Folder:  {saved.folder}")
    print(f"  Open:    {saved.first}")


def with_flags(error: hexgen.HexgenError) -> str:
    """Its message, with each option that it names written as it is typed."""
    message = str(error)
    for option in error.options:
        message = message.replace(f"`{option}`", f"--{option}")
    return message
