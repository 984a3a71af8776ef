# Tags, from the words of a monster's movement and attacks.
converting-tags:
  - id: flier
    words: [fly, flying, flight]
  - id: swimmer
    words: [swim, swimming]
  - id: burrower
    words: [burrow, burrowing]
  - id: venomous
    words: [poison, venom]
  - id: killer
    words: [petrify, petrification, paralysis, death, swallow]
