# Tags, from the words of a monster's movement and attacks.
converting-tags:
  - id: flier
    tone: plain
    words: [fly, flying, flight]
  - id: swimmer
    tone: plain
    words: [swim, swimming]
  - id: burrower
    tone: plain
    words: [burrow, burrowing]
  - id: venomous
    tone: plain
    words: [poison, venom]
  - id: killer
    words: [petrify, petrification, paralysis, death, swallow]
