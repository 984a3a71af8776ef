"""The sets of rules, by the name that `--rules` takes. The first is the default."""

TITLES = {
    "nsx": "NSX",
    "ose": "B/X by the book (Old-School Essentials)",
    "whitehack": "Whitehack house rules",
    "bx": "B/X house rules",
}
OFFERED = ", ".join(f"{name} for {title}" for name, title in TITLES.items())
