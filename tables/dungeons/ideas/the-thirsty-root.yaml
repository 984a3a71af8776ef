ideas:
  - name: The thirsty root
    tone: wondrous
    where: [tomb, library, temple, fort]
    names: [the Taproot, Rootfast, the Under-Bough]
    text: One root of the tree that holds up the sky comes down here. <founder> of <age> built round it, to keep it watered.
    rule: Wherever water is spilt, root grows to it in one round, from the nearest wall. A cupful draws a rope, which binds whoever is wet. A skinful draws a beam that bridges a gap or bursts a door. The growth stays. A handful of salt makes it let go and draw back.
    tenants: [plant, kobold, mouldwarp, burrower]
    unless: [swimmer]
    folk:
      - Drinking under a blanket, with great care not to spill
      - Dribbling a line of water towards <there>, with a root following
      - Sawing free one of their number, who sweated
      - Dusting one another with salt
    beasts:
      - Trailing a length of torn white root
      - Held fast by one wet limb, and nearly free
      - Creeping along the top of a root, well clear of a damp patch
    traces:
      - A root has grown into a dropped cup, and taken its exact shape.
      - A line of salt crosses the floor. White rootlets are heaped up along one side.
      - The bark here has a notch for each century. They go round out of sight.
    clue: Cut into the bark, IT OPENS ITS HAND TO DRINK. POUR FAR FROM WHERE YOU STAND.
    prize: an amber seed of the sky tree
    goal:
      name: The root's end
      draw: [1 roots centre]
      seen: The great root ends in a **knot** like a fist, as big as a hut. Golden light shows between the fingers.
      text: Three skinfuls poured at a distance make it open and reach, dropping the seed (<prize.worth>). Salt clenches it tighter. An axe brings a gush of sap, and whoever is wetted must <save str> or be seized and wrung for <damage 2d6>.
    pieces:
      ruins:
        - id: spring-failed
          text: When their spring failed, the root came looking.
          traces: [A stone water pipe has been split from end to end by the root inside it., A yoke and two buckets hang high in a cage of roots.]
      entrances:
        - {id: from-the-cloud, opening: arch, text: "A root as thick as a tower comes down out of the clouds, and enters the ground. An arch has been shouldered aside by it."}
      dungeon-hooks:
        - {id: dry-wells, text: "White roots have come up in every well of one village, and drunk them dry. The villagers offer their seed corn to anyone who can turn them back."}
      tenancies:
        - name: The root-wrights
          kind: band
          who: <tenants.who> (<tenants.room>) lead the root into moulds with spoonfuls of water, and sell the jointless boats and bows that it makes. They are out of salt.
          want: A sack of salt, before the root finds where they sleep.
          seat: Their leader, <tenants.leader>, is held to the wall by one arm, having wept in the night, and gives orders from there. Each of the band carries a wet sponge to throw.
          lair:
            name: Growing shop
            draw: [1 boat centre, 1 roots wall]
            seen: A **boat** is growing from the wall, all in one piece. Half-grown ladders and chairs hang round it like fruit.
            text: The boat is unfinished, but a longbow beside it is ready to pick (<coins 45>).
            hides: In a chest grown shut, which opens to a pinch of salt
          token:
            draw: [1 statue corner]
            seen: A grey **statue** of a woman stands in a ring of bare floor. No root comes within five feet.
            text: She is rock salt, and takes two to carry. Roots draw back wherever she goes. <tenants.who> would give their boat for her.
          traces: [A root has been led round and round a peg to make a wheel., An empty salt bag has been turned inside out and licked.]
          says: They have boats at <dungeon>, <here.way>, without a seam or a nail.
          fact: True. Moored too long in fresh water, they take root.
        - name: The axe and the bucket
          kind: quarrel
          who: <tenants.who> (<tenants.room>) carry water to the root, believing that the sky will fall without it. <other.who> (<other.room>) are cutting it through, for the sap.
          want: The carriers want the cutting stopped. The cutters want a week with no watering, since each bucket closes the cut.
          seat: Their leader, <tenants.leader>, has shoulders grooved by the yoke, and gives two full skins to anyone who will empty a third in <other.room>.
          other: <other.leader> sits in a ring of salt, and has a sick child who lives on the sap. A mouthful heals 1d6 <term hp>, and there are three to trade.
          lair:
            name: Watering place
            draw: [1 roots far-wall, 1 barrel wall]
            seen: Sealed **casks** hang from chains, out of reach. Under them a thousand white root tips stand up like nestlings.
            text: One cask broken fills the room with root in three rounds.
            hides: In the one cask that does not slosh
          token:
            seen: A bronze **spout** sticks out of the great root, stopped with wax and nearly grown over.
            text: The builders' tap gives a cup of sap a day, and does no harm. Neither side knows of it, and it would content both.
          traces: [A fresh axe cut has been bandaged with wet cloth., Two sets of tracks meet at a spilt bucket and a thicket.]
          says: If the root in <dungeon>, <here.way>, is ever cut, the sky will come down.
          fact: Not all of it. One star would fall, and the cutters are a third of the way through.
      rooms:
        - name: The spilt jug
          draw: [1 roots centre]
          seen: A tangle of **root** has the exact shape of a splash. It holds a tipped jug, and a skeleton.
          text: The skeleton's free hand is an inch from a box, which holds three handfuls of salt.
          hides: In the jug
          folk: Fishing for the salt box with a wire
          beast: Inside the tangle
        - name: The dry fountain
          draw: [1 fountain centre]
          seen: Arches of living root stand over a dry **fountain**, in the exact shapes of its old jets.
          text: The stopcock still turns. It gives one skinful before a rootlet plugs it, and another each hour.
          hides: In the basin, under the wooden ripples
          folk: Waiting at the stopcock with a skin
          beast: Perched on a wooden jet
        - name: The carriers' way
          draw: [1 roots wall]
          seen: A **root** as high as a horse runs along one wall. Its small shoots turn to follow the party's waterskins.
          text: A cupful given freely makes the shoots point the way to <goal>. A hand on the bark feels wind in far-off branches.
          hides: Between the root and the wall
          folk: Slapping a shoot away from a flask
          beast: Stretched along the top of the root
        - name: Salt store
          draw: [1 sacks centre]
          seen: Roots cover every inch of the walls and floor, except for a neat circle round three grey **sacks**.
          text: Two are sand under a crust. The third has six handfuls of salt. Once it is lifted, roots cover the circle in a round.
          hides: In the sand of the second sack
          folk: Scraping up grains with a feather
          beast: Licking a sack
        - name: The painted ladder
          draw: [1 roots wall]
          seen: A **ladder** of living root climbs halfway to a niche. A bucket and a long brush stand at its foot.
          text: Root follows a wet brush, in any shape. One cupful finishes the ladder. The niche holds a silver sprinkler (<coins 40>).
          hides: At the back of the niche
          folk: Painting a rung with a licked finger
          beast: Wedged behind the rungs
        - name: The mourners' bench
          draw: [1 bench wall]
          seen: Three **skeletons** sit along a bench, with fine white roots running to their eyes. An empty bucket stands before them.
          text: When the water ran out, they wept for the root. It never again binds anyone who sheds a tear here.
          hides: Under the bench, in a net of rootlets
          folk: Trying hard to cry
          beast: Under the bench
        - name: The burst strongroom
          draw: [1 chest centre, 1 roots wall]
          seen: An iron **coffer** has been opened like a flower by a root through its keyhole. A funnel lies beside a second, still shut.
          text: A cupful down the funnel makes root burst the second. It holds a pruning knife (<coins 30>) that cuts any root at a stroke.
          hides: Under the burst coffer
          folk: Peering into the keyhole
          beast: Curled in the burst coffer
        - name: The windfall
          draw: [1 roots centre]
          seen: A hollow **root** opens in the roof. One leaf as big as a sail has fallen down it, brimming with dew.
          text: The leaf holds two skinfuls of dew, which draw no root until spilt. Worn as a cloak, the leaf keeps its wearer dry.
          hides: Rolled in the tip of the leaf
          folk: Staring up the hollow at the stars
          beast: Sheltering under the leaf
      specials:
        - name: The grafting stool
          draw: [1 roots far-wall]
          seen: A cut **root** weeps clear sap over a stool. Bandages and a bowl lie ready. One shoot has fingers.
          text: A stump or wound bound to it and watered for an hour is made whole, in living wood. It works once for each person. The new part needs a skinful a day, and reaches for spilt water by itself.
        - name: The sap road
          draw: [1 roots centre]
          seen: A **slit** in the great root is just wide enough to step into. Inside, sap rushes upwards like a millrace.
          text: Anyone who goes in soaking wet is drawn to the crown, sees the whole country, and learns where one named place lies. They are let down a turn later. The root sucks at anyone who enters dry, for <damage 1d6>.
      traps:
        - name: The brimming bowl
          seen: A glass **bowl** of water hangs over a tripcord. Root tips crowd the walls, pointing at it.
          text: The cord tips it. Whoever leads must <save dex> or be drenched, then bound and squeezed for <damage 1d6>. Cutting them out takes two turns.
          avoid: Step over the cord, or hold a shield overhead.
        - name: The mat
          draw: [1 pit centre hidden]
          seen: Part of the floor is a **mat** of hair-fine roots, dry and brown. It sags in the middle.
          text: It covers an emptied cistern. Whoever crosses falls through for <damage 1d6>, and rootlets drain their waterskins.
          avoid: Pour a skinful on it, and it thickens to a floor.
      dressing:
        - White root hairs fur the walls, and lean towards anyone who breathes out.
        - A root has followed an old drip down from the roof, bead by bead.
        - Wooden footprints cross the floor, where someone once walked with wet feet.
        - A root in the wall creaks, as the tree sways miles above.
      dungeon-treasures:
        - {text: "a silver watering can with a spout as fine as a pen (<coins 130>)", bulky: true}
        - a lump of golden resin with a small star caught in it (<coins 230>)
