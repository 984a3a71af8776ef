"""The stated limits. Input past one is refused before any work is done."""

MIN_SIDE, MAX_SIDE = 4, 150
MIN_ROOMS, MAX_ROOMS = 3, 500
DEEP_ROOMS = 40  # from which a dungeon has wings
MAX_FLOORS = 10
MAX_LEVEL = 10
MAX_DUNGEONS = 200
MAX_INPUT_BYTES = 10_000_000
MAX_PICTURE_BYTES = 100_000_000  # a map that is dropped on the app
MAX_UNPACKED_BYTES = 50_000_000  # what one spreadsheet unpacks to
MAX_CELLS = 2_000_000  # in one spreadsheet, from A1 to the last cell of each tab
MAX_WORLD_BYTES = 200_000_000  # what a picture, or a saved copy of a world, may unpack to
MAX_NESTING = 20
MAX_DICE = 1000
MAX_CROWD = 10_000  # creatures in one lair
MAX_PIXELS = 89_000_000  # Pillow warns whoever opens a larger picture
MAX_PLAYERS = 50  # screens that follow the app at once
MAX_WAIT = 1000  # days
MAX_NOTE = 20_000
MAX_NAME = 80  # characters in a seed or a name
MAX_TOWN_MAPS = 30  # written at once, the nearest home
