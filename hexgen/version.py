"""The release. It is part of every recipe, so raise it whenever a seed's world changes."""

VERSION = "0.2.0"
