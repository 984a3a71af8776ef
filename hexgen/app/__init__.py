"""The app: a local server for the referee's pages and the players' screen. Start at launch.py."""
