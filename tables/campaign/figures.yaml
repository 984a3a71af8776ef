# Numbers that tune a sandbox. A pack changes one by giving an entry with the same id.
figures:
  - {id: land-hexes-per-dungeon, value: 38}
  - {id: land-hexes-per-lair, value: 11}
  - {id: land-hexes-per-great-lair, value: 90}
  - {id: land-hexes-per-thread, value: 40}
  - {id: water-hexes-per-landmark, value: 12}
  - {id: quiet-hexes-percent, value: 33}
  - {id: second-point-percent, value: 7}
  - {id: hidden-hexes-percent, value: 39}
  # What each step of danger above the party's level adds to a place's rewards.
  - {id: reward-percent-per-danger, value: 20}
  # The most on a 20x15 map. A larger map has more.
  - {id: kinds-of-monster, value: 75}
  - {id: lair-coins-per-hd, value: 45}
  # At first level, a hoard of this worth is sure to hold something magical.
  - {id: coins-per-magic, value: 900}
  # Likewise, for a potion, an enchanted weapon or other ordinary magic besides.
  - {id: coins-per-ordinary-magic, value: 600}
  # A map has one premise, and another for each so many land hexes.
  - {id: land-hexes-per-premise, value: 450}
  # The share of each zone's hexes that get a premise's pieces, while those last.
  - {id: faint-landmarks-percent, value: 12}
  - {id: middle-landmarks-percent, value: 25}
  - {id: strong-landmarks-percent, value: 50}
  - {id: faint-situations-percent, value: 5}
  - {id: middle-situations-percent, value: 12}
  - {id: strong-situations-percent, value: 25}
  # The same for the ruins of each ancient people, over the whole map.
  - {id: ruins-percent, value: 5}
  - {id: land-hexes-per-contest, value: 75}

  # Numbered buildings. A home base has more if it needs them, and so has a faction's seat.
  - {id: buildings-in-a-hamlet, value: 4}
  - {id: buildings-in-a-village, value: 9}
  - {id: buildings-in-a-town, value: 18}
  - {id: buildings-in-a-city, value: 26}

  # The most gods in one world.
  - {id: gods, value: 4}
