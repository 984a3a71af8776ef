# How `hexgen convert --out` turns the words of a source's habitat, or of a name, into terrain.
converting-habitats:
  - id: underground
    tone: plain
    words: [underground, subterranean, dungeon, cave, cavern, underdark, ruin, tomb, crypt, mine,
      sewer]
    where: [underground, high]
  - id: wooded
    tone: plain
    words: [forest, wood, woodland, wooded, jungle, rainforest, sylvan]
    where: [wooded]
  - id: high
    tone: plain
    words: [mountain, hill, highland, alpine, cliff, volcano, rough]
    where: [high, underground]
  - id: wet
    tone: plain
    words: [swamp, marsh, bog, fen, wetland, mire, river, mud]
    where: [wet, underground]
  - id: dry
    tone: plain
    words: [desert, arid, sand, dune, barren, wasteland, badland, scrub]
    where: [dry]
  - id: open
    tone: plain
    words: [plain, grassland, steppe, savanna, savannah, prairie, moor, heath, clear, farmland,
      settled, urban]
    where: [open]
  - id: frozen
    tone: plain
    words: [arctic, polar, tundra, glacier, snow, ice, frost]
    where: [tundra, glacier, mountains, underground]
  - id: water
    tone: plain
    words: [sea, ocean, aquatic, lake, underwater, marine, water, saltwater, freshwater]
    where: [water]
  - id: anywhere
    tone: plain
    words: [any, anywhere, wilderness]
    where: [land, underground]
