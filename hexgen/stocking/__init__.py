"""What fills the land: history, factions, people, sites, rumours and treasure."""
