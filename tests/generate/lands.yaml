# Terrains and climates that have no entries of their own, for the sweep.
terrains:
  - {name: Ash waste, groups: [dry], symbol: dunes, colour: c9c4bd}
  - {name: Toadstools, symbol: jungle, colour: b99cc4}
climates:
  - name: burnt
    rivers: 5
    bands:
      - {share: 80, terrains: {ash-waste: 3, scrub: 1}}
      - {share: 20, terrains: {mountains: 1}}
  - name: fungal
    bands:
      - {share: 1, terrains: {toadstools: 1}}
