# Each kind of hex: how it is drawn, what a road through it costs, how well people like to live in
# it (0 to 10), and its words in a Text Mapper map. docs/own-map.md explains the fields.
terrains:
  - id: sea
    name: Sea
    groups: [water]
    symbol: waves
    colour: 9cc0cf
    mapper: [ocean, coast, coastal, deep-sea, shallows, reef]
  - id: lake
    name: Lake
    groups: [water]
    symbol: ripples
    colour: a3c8d4
    mapper: [water lake, lake, water, pond]
  - id: grassland
    name: Grassland
    groups: [open]
    symbol: grass
    colour: d5dc9f
    road-cost: 2
    appeal: 8
    cleared: farmland
    mapper: [light-green grass, grass, plain, plains, grazing-land, meadow, prairie, steppe, pasture, island, lowland]
    mapper-colours: [light-green, clear, steppes, open]
  - id: farmland
    name: Farmland
    groups: [open]
    symbol: fields
    colour: e3e0a4
    road-cost: 2
    appeal: 9
    mapper: [soil fields, fields, farm, field, cultivated]
    mapper-colours: [soil, light-soil, dark-soil]
  - id: heath
    name: Heath
    groups: [open]
    symbol: heather
    colour: d3c9b0
    road-cost: 3
    appeal: 4
    mapper: [light-green bushes, bushes, bush, moor, moorland, heathland]
    mapper-colours: [moors]
  - id: tundra
    name: Tundra
    groups: [open]
    symbol: tundra
    colour: d9dcc8
    road-cost: 3
    appeal: 3
    mapper: [light-grey grass]
    mapper-colours: [light-grey, snow]
  - id: scrub
    name: Scrub
    groups: [open, dry]
    symbol: scrub
    colour: dcd5a0
    road-cost: 3
    appeal: 5
    mapper: [dust brushland, brushland, dust bushes, dust bush, sand bushes, scrubland, dead-soil, barren-land, barren, wasteland, waste]
    mapper-colours: [dust, dead-lands, barren-lands]
  - id: savanna
    name: Savanna
    groups: [open]
    symbol: acacias
    colour: e2d690
    road-cost: 2
    appeal: 6
    cleared: farmland
    mapper: [dust grass, sand grass, savannah]
  - id: woods
    name: Woods
    groups: [wooded]
    symbol: trees
    colour: b9cf8e
    road-cost: 4
    appeal: 6
    cleared: farmland
    mapper: [light-green trees, trees, tree, woodland, wood, light-forest, light-deciduous-forest, dead-forest]
    mapper-colours: [green]
  - id: forest
    name: Forest
    groups: [wooded]
    symbol: forest
    colour: 9dbb82
    road-cost: 6
    appeal: 3
    mapper: [green forest, forest, heavy-deciduous-forest, forested, wooded]
    mapper-colours: [dark-green, forests]
  - id: pinewood
    name: Pinewood
    groups: [wooded]
    symbol: pines
    colour: a0bb9b
    road-cost: 5
    appeal: 4
    mapper: [green fir-forest, fir-forest, firs, fir, light-evergreen-forest, heavy-evergreen-forest, pine forest, evergreen forest, pine, evergreen, taiga]
  - id: jungle
    name: Jungle
    groups: [wooded]
    symbol: jungle
    colour: 8db688
    road-cost: 7
    appeal: 3
    mapper: [blue-green forest, rainforest]
    mapper-colours: [jungles]
  - id: hills
    name: Hills
    groups: [high]
    symbol: hills
    colour: dfcb98
    road-cost: 5
    appeal: 5
    mapper: [dust hill, hill, hills, green-hill, highland, foothills]
    mapper-colours: [green-hills]
  - id: wooded-hills
    name: Wooded hills
    groups: [wooded, high]
    symbol: wooded-hills
    colour: bcc088
    road-cost: 7
    appeal: 3
    mapper: [green forest-hill, forest-hill, fir-hill, forest-hills, fir-hills, deciduous-forest-hill, evergreen-forest-hill, dead-forest-hill, jungle-hill, forest hills, forest hill, forested hills, wooded hills, woods hills]
    mapper-colours: [jungle-hills]
  - id: mountains
    name: Mountains
    groups: [high]
    symbol: mountains
    colour: c2b5a5
    road-cost: 14
    appeal: 0
    mapper: [rock mountains, mountains, mountain, forest-mountain, forest-mountains, fir-mountain, fir-mountains, volcano, mountain-ridge, peak, forest mountains, forested mountains]
    mapper-colours: [rock, grey, dark-grey, mountain-ridges]
  - id: badlands
    name: Badlands
    groups: [high, dry]
    symbol: mesas
    colour: e2bd98
    road-cost: 8
    appeal: 1
    mapper: [rock desert, sand hill, rough, rocky-deserts, rocky desert, mesa]
  - id: marsh
    name: Marsh
    groups: [wet]
    symbol: reeds
    colour: b7cfb4
    road-cost: 8
    appeal: 2
    mapper: [light-green marsh, marsh, wetland, fen, bog, mud-flats, marshland]
    mapper-colours: [blue-green]
  - id: swamp
    name: Swamp
    groups: [wet]
    symbol: swamp
    colour: 98b29b
    road-cost: 10
    appeal: 1
    mapper: [dark-grey swamp, swamp, swamp2, swampland]
    mapper-colours: [swamps]
  - id: mangrove
    name: Mangrove
    groups: [wet]
    symbol: mangroves
    colour: 93bfa8
    road-cost: 10
    appeal: 2
    inland: swamp
    mapper: [blue-green trees]
  - id: desert
    name: Desert
    groups: [dry]
    symbol: dunes
    colour: f0dca6
    road-cost: 5
    appeal: 1
    mapper: [sand desert, desert, sandy-deserts, sandy-dunes, dune]
    mapper-colours: [sand, deserts]
  - id: salt-flat
    name: Salt flat
    groups: [dry]
    symbol: cracks
    colour: f0ebdc
    road-cost: 4
    appeal: 0
    mapper: [white desert, salt flat]
  - id: glacier
    name: Glacier
    symbol: ice
    colour: e8f0f2
    road-cost: 20
    appeal: 0
    mapper: [white grass, ice, snow-field, arctic]
    mapper-colours: [white]
  - id: oasis
    name: Oasis
    symbol: oasis
    colour: c5d79a
    road-cost: 2
    appeal: 10
    mapper: [sand trees]
