ideas:
  - name: The fallen star
    tone: wondrous
    where: [mine, forge, fort]
    names: [Starfall, the Leaning Iron, Lodeheart]
    text: A star fell here, and lies alive in the rock, calling all iron to it. <founder> of <age> dug down to make it into swords.
    rule: Iron is pulled towards <goal>. Dropped, it slides that way, and hung on a thread it points. Iron weapons have <term advantage> striking towards the star, and <term disadvantage> striking away. The iron-clad move towards it at double speed, and away at half. Iron heated in a flame is free for a turn.
    tenants: [dwarf, kobold, lodestone tick, empty armour]
    folk:
      - Hauling a bag of nails away from the star, three to the rope
      - Riding an iron shield across the floor towards <there>
      - Warming their blades over a pot of coals
      - Circling, to put strangers between themselves and the star
    beasts:
      - Furred with iron filings, which all point one way
      - Leaning hard against the pull of an old arrowhead
      - Following a horseshoe as it scrapes across the floor
    traces:
      - Every nail here has drawn itself out, and is stuck to one wall.
      - A hot poker was left on the floor. Its scorch mark ends where it cooled and slid.
      - Rust streaks run sideways along the walls, all in one direction.
    clue: A smith has scratched, COLD IRON GOES TO IT. HOT IRON COMES AWAY. BRING FUEL.
    prize: a splinter of living star
    goal:
      name: The star
      draw: [1 orb centre]
      seen: A **ball** of swords, pots and helmets hangs in the air, as big as a cottage. White light stabs out between them.
      text: Anyone wearing cold iron must <save str> or be slammed against it, for <damage 2d6>. A large fire kept beneath for three turns drops the iron, and frees a splinter (<prize.worth>). Unless the fire is then put out, the star rises home through the roof.
    pieces:
      ruins:
        - id: fires-went-out
          text: One night the fires went out, and every tool and weapon left at once.
          traces: [A hole in the wall has the outline of an anvil., A bronze buckle and some bones show where a mailed man went by.]
      entrances:
        - {id: crater, opening: shaft, text: "Trees lie flat in a ring, round a shaft lined with glass. A ploughshare is inching towards the edge, at the end of a long furrow."}
      dungeon-hooks:
        - {id: arrowhead, text: "An old soldier has an arrowhead beside her heart, and it has begun to pull. She thinks that the star could draw it, and wants an escort to <goal>."}
      tenancies:
        - name: The iron-fishers
          kind: band
          who: <tenants.who> (<tenants.room>) net the iron that the star drags in, and sell it back to the farms. They own none themselves, and fight with flint and horn.
          want: To bare more of the star, so that it pulls from the next valley too.
          seat: Their leader, <tenants.leader>, sits on the side away from the star, so that iron strikes poorly at the band. They hire out bronze spears, and keep the party's steel as a pledge.
          lair:
            name: The nets
            draw: [1 web wall, 1 fire centre]
            seen: Rope **nets** belly out sideways, full of sickles and hinges. Another nail comes skittering in across the floor.
            text: Cutting one looses its load towards the star, for <damage 1d6> to all in the way.
            hides: In an iron pot, standing on the wall behind the nets
          token:
            seen: A copper **warming pan** lies quite still, with an iron key at rest on its lid.
            text: It never cools, and frees any iron that touches it. <tenants.who> could carry home ten times as much with it, and would trade their hoard.
          traces: [A flint knife has been dropped here and has stayed put., A torn net still holds one fish hook straight out on its line.]
          says: If you lose a knife in these parts, ask at <dungeon>, <here.way>.
          fact: True. It will have gone there by itself, and <tenants.who> will want paying.
        - name: The one in harness
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare, tidy ghost, myling]
          who: <other.a> toils out from <other.room>. It was the star's warden, buried in an iron collar, and has been trying to leave ever since. <tenants.who> (<tenants.room>) keep out of its path.
          want: The warden wants to reach the open air. The squatters want an end to the scraping.
          rule: It claws one room further from the star each turn, and grips anyone near to haul itself on. After six rooms it slips, and shoots back. All in its way must <save dex> or take <damage 1d6>.
          seat: Their leader, <tenants.leader>, has mapped the path of <other.who>, and shows the map to anyone who shares a meal. They have seen it reach towards the key in <token>.
          other: It lies here for an hour each time that the star drags it back. A torch held to its iron collar makes it harmless for a turn. Freed of the collar, it walks out for good.
          lair:
            name: The warden's bier
            draw: [1 sarcophagus centre]
            seen: A stone **coffin** has been burst at the end nearest the star. Ten deep scratches lead away from it across the floor.
            text: The lid shows the warden asleep under a night sky, with one star missing.
            hides: In the coffin, among the grave clothes
          token:
            seen: An iron **key** stands straight out from a peg, humming on the end of its chain.
            text: It unlocks the warden's collar. Unless it is warmed first, whoever unhooks it must <save dex> or see it fly to <goal>.
          traces: [Finger marks are dug into the floor and point away from the star., One long bright scrape runs straight through this room.]
          says: Something in <dungeon>, <here.way>, crawls nearly to the door each night, and is dragged back screaming.
          fact: True. It wears an iron collar, and the key is inside.
      rooms:
        - name: The level chains
          draw: [1 chain centre]
          seen: '**Chains** stand straight out from one wall, as level as shelves. All point the same way, and quiver.'
          text: They point to <goal>. One ten-foot chain unhooks. Tied at one end, it stands out as a handrail over any gap in that direction.
          hides: In a kettle at the end of the highest chain
          folk: Hanging washing on a chain
          beast: Balanced along a chain
        - name: The guard on the wall
          draw: [1 body wall]
          seen: Three skeletons in **mail** are spread against one wall, with their feet off the floor. Their leather purses hang straight down.
          text: Warmed with a torch for a minute, a mail shirt drops from the wall. One is sound. The purses hold <coins 25>.
          hides: Behind the highest skeleton
          folk: Jumping for a purse
          beast: Tugging at a dangling foot
        - name: The warming room
          draw: [1 forge wall]
          seen: Iron tools lie at rest on a glowing **hearth**. Those that have cooled at the edge are creeping off across the floor.
          text: The heat comes from the rock. Each of three lidded firepots keeps one weapon free of the star's pull for an hour.
          hides: Under the hearth's hot end
          folk: Toasting a helmet before putting it on
          beast: Pouncing on a creeping chisel
        - name: The tethered anvil
          draw: [1 anvil centre]
          seen: An **anvil** hangs in the air at the end of a creaking rope, straining sideways like a dog on a leash.
          text: Cut loose, it does <damage 2d6> to all between it and the star, and holes the wall. Everything on this floor hears.
          hides: Strapped under the anvil
          folk: Sitting on the anvil, with legs swinging
          beast: Gnawing the rope
        - name: The filings
          draw: [1 circle centre]
          seen: Black iron **dust** stands on the floor in long curves, like combed fur. It ripples at each pulse of the star.
          text: It kinks towards anything that moves within two rooms. A trayful gives the same warning anywhere on this floor.
          hides: Under the one place where the curves part
          folk: Watching the dust for visitors
          beast: Black and bristling with dust
        - name: The bronze armoury
          draw: [1 rack wall]
          seen: The iron pegs have torn out of a weapon **rack**. Bronze blades and flint axes lie below it, perfectly still.
          text: Three weapons are sound, and ignore the star. A gilded iron sword (<coins 40>) is tied down, and flies off if freed.
          hides: Under the fallen rack
          folk: Putting an edge on a flint
          beast: Behind the rack
        - name: The horseless sledge
          draw: [1 cart centre]
          seen: An iron **sledge** is chocked on polished stone, with its nose to the star. It has a firebox under the seat.
          text: Unchocked, it takes four riders one room nearer the star each round. Lighting the firebox stops it. A crash does <damage 1d6>.
          hides: In the cold firebox
          folk: Greasing the runners
          beast: Wedged against the chock
        - name: The track of the fall
          draw: [1 crystal centre]
          seen: A slanting **bore** of black glass passes through roof and floor. The night sky shows up it, even at noon. Nails trickle down.
          text: It is a foot wide. Anything tied to a nail and dropped in arrives in <goal>. A shard of the glass glows like a candle.
          hides: In a bubble in the glass
          folk: Gazing up at the gap among the stars
          beast: Snapping at the nails as they pass
      specials:
        - name: The star's quench
          draw: [1 trough centre]
          seen: A **trough** of water stands heaped up at one end, with sparks swimming in it. Tongs and a bed of coals are beside it.
          text: Iron heated and quenched here is ever after pushed away from the star. Outside this place, it leaps to its owner's hand from ten feet. Each quenching has a 1-in-6 chance of shattering the piece. There is water for three.
        - name: The singing wires
          draw: [1 loom centre]
          seen: Iron **wires** are drawn out taut from a frame, with nothing holding their far ends. They sing in a high, slow voice.
          text: The voice is the star's. Pluck a wire and ask, and it tells of anything done under a clear night sky before it fell. After each answer it pulls twice as hard for a turn, and everyone must <save str> or lose one iron thing.
      traps:
        - name: The sheaf of spikes
          seen: Iron **spikes** strain sideways in a rotten leather bag. The wall facing them is deeply pitted.
          text: Any iron carried past tugs them, and the bag splits. Whoever has the iron must <save dex> or take <damage 1d6>.
          avoid: Pass behind the bag, or slit it from there.
        - name: The lode
          seen: A black **vein** crosses the floor, with hobnails and one whole boot stuck fast to it.
          text: It carries the star's full pull. Anyone crossing in iron is thrown flat for <damage 1d4>, and pinned until they wriggle out of it.
          avoid: Warm the iron first, or burn oil along the vein.
      dressing:
        - A lamp hangs sideways on its iron chain, with the flame upright.
        - A needle crosses the floor by itself, trailing its thread.
        - One wall is shaggy with nails and pins.
        - Buckles and blades all tug one way, in time with a slow pulse.
      dungeon-treasures:
        - a drop of star glass, with a light still falling inside it (<coins 200>)
        - {text: "a smith's hammer of gold and bronze, made for use near the star (<coins 140>)", bulky: true}
